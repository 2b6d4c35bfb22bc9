#pragma once

#include "stage/Ground.h"

namespace petyard {

/// The desktop's ground: the bottom edge of each screen's work area, in screen pixels.
class Floor final : public Ground {
public:
    /// The primary screen comes first.
    void setWorkAreas(const QList<QRectF>& areas) { m_areas = areas; }

    bool isShown() const override { return !m_areas.isEmpty(); }
    double figureScale() const override { return 1; }
    double sightRange() const override { return 700; }
    bool hasGravity() const override { return true; }

    QPointF arrival(const Footprint& who, QRandomGenerator& random) const override;
    QPointF landing(const Footprint& who) const override;
    QPointF inView(const Footprint& who) const override { return keptInside(who, areaOf(who)); }
    std::optional<QPointF> stroll(const Footprint& who, QRandomGenerator& random) const override;

private:
    QRectF areaOf(const Footprint& who) const;

    QList<QRectF> m_areas;
};

} // namespace petyard
