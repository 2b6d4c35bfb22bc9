#pragma once

#include "core/Result.h"
#include "stage/Ground.h"
#include "stage/Landmarks.h"

#include <QPolygonF>

namespace petyard {

/// The yard's ground, in the painting's units. LawnWays.cpp has where friends go on it, and how.
class Lawn final : public Ground {
public:
    /// Reads `lawn.json`, which is rendered with the painting.
    static Result<Lawn> load(const QString& path);

    QSizeF paintingSize() const { return m_paintingSize; }
    /// The part of the painting where friends can be seen; empty while no window shows it.
    void setView(const QRectF& view) { m_view = view; }
    const QRectF& view() const { return m_view; }
    void setRaining(bool raining) { m_raining = raining; }
    const Landmarks& landmarks() const { return m_landmarks; }
    bool isRaining() const { return m_raining; }
    bool isGrass(QPointF spot) const;
    /// Whether a spot is in view, and nobody else stands or is going there.
    bool isFree(const Footprint& who, QPointF spot) const;
    /// The spot nearest to `wish` that is on the grass, in view, and clear of the others.
    QPointF bestSpotNear(const Footprint& who, QPointF wish) const;

    bool isShown() const override { return !m_view.isEmpty(); }
    /// As tall as the cottage's door, nearly.
    double figureScale() const override { return 1.15; }
    double sightRange() const override { return 2 * m_paintingSize.width(); }

    QPointF arrival(const Footprint& who, QRandomGenerator& random) const override;
    QPointF landing(const Footprint& who) const override;
    QPointF inView(const Footprint& who) const override { return keptInside(who, m_view); }
    QPointF roomNear(const Footprint& who) const override;
    std::optional<Route> stroll(const Footprint& who, QRandomGenerator& random) const override;
    std::optional<Route> approach(const Footprint& who, QPointF point) const override;
    bool leadsStraightTo(const Footprint& who, QPointF spot) const override;
    QList<QPointF> path(QPointF from, QPointF to) const override;
    bool isWetAt(QPointF feet) const override;

private:
    static constexpr int spotSpacing = 8;

    double hiddenBy(const Footprint& who, QPointF spot) const;
    double costOf(const Footprint& who, QPointF spot, QPointF wish) const;
    bool isClearWalk(QPointF from, QPointF to) const;

    QSizeF m_paintingSize;
    QPolygonF m_outline;
    QList<QPolygonF> m_obstacles;
    QList<QPointF> m_spots;
    Landmarks m_landmarks;
    QRectF m_view;
    bool m_raining = false;
};

} // namespace petyard
