#include "stage/Floor.h"

namespace petyard {
namespace {

constexpr int floorTries = 12;

/// Of a few random spots on the area's floor between `left` and `right`, the one with the most room.
QPointF roomiestSpot(const Footprint& who, const QRectF& area, double left, double right, QRandomGenerator& random)
{
    QList<QPointF> spots;
    for (int attempt = 0; attempt < floorTries; ++attempt)
        spots.append(keptInside({{left + random.bounded(right - left), area.bottom()}, who.body, {}}, area));
    return *std::ranges::min_element(spots, {}, [&who](QPointF spot) { return crowding(who, spot); });
}

} // namespace

QPointF Floor::arrival(const Footprint& who, QRandomGenerator& random) const
{
    const QRectF& area = m_areas.first();
    return roomiestSpot(who, area, area.left() + area.width() / 8, area.right() - area.width() / 8, random);
}

QPointF Floor::landing(const Footprint& who) const
{
    return {inView(who).x(), areaOf(who).bottom()};
}

std::optional<QPointF> Floor::stroll(const Footprint& who, QRandomGenerator& random) const
{
    const double reach = 4 * who.body.width();
    const QPointF goal = roomiestSpot(who, areaOf(who), who.feet.x() - reach, who.feet.x() + reach, random);
    return std::abs(goal.x() - who.feet.x()) > who.body.width() / 2 ? std::optional(goal) : std::nullopt;
}

QRectF Floor::areaOf(const Footprint& who) const
{
    const QPointF middle = who.feet + who.body.center();
    return *std::ranges::min_element(m_areas, {}, [middle](const QRectF& area) {
        return distanceBetween(middle, keptInside({middle, {}, {}}, area));
    });
}

} // namespace petyard
