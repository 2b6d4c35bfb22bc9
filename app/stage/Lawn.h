#pragma once

#include "core/Result.h"
#include "stage/Ground.h"

#include <QPolygonF>

namespace petyard {

/// The yard's ground, in the painting's units.
class Lawn final : public Ground {
public:
    /// Reads `lawn.json`, which is rendered with the painting.
    static Result<Lawn> load(const QString& path);

    QSizeF paintingSize() const { return m_paintingSize; }
    /// The part of the painting where friends can be seen; empty while no window shows it.
    void setView(const QRectF& view) { m_view = view; }
    bool isGrass(QPointF spot) const;

    bool isShown() const override { return !m_view.isEmpty(); }
    /// The yard window at its first size then shows a friend as large as the desktop does.
    double figureScale() const override { return 1.15; }
    double sightRange() const override { return 2 * m_paintingSize.width(); }
    bool hasGravity() const override { return false; }

    QPointF arrival(const Footprint& who, QRandomGenerator& random) const override;
    QPointF landing(const Footprint& who) const override;
    QPointF inView(const Footprint& who) const override { return keptInside(who, m_view); }
    std::optional<Route> stroll(const Footprint& who, QRandomGenerator& random) const override;

private:
    double hiddenBy(const Footprint& who, QPointF spot) const;
    QPointF bestSpotNear(const Footprint& who, QPointF wish) const;
    bool isClearWalk(QPointF from, QPointF to) const;

    QSizeF m_paintingSize;
    QPolygonF m_outline;
    QList<QPolygonF> m_obstacles;
    QList<QPointF> m_spots;
    QRectF m_view;
};

} // namespace petyard
