#include "stage/Lawn.h"

#include <QHash>
#include <QSet>

namespace petyard {
namespace {

constexpr double sheltersReach = 30;
/// About half a friend.
constexpr double viewMargin = 40;

bool isTaken(const Footprint& who, QPointF spot)
{
    return std::ranges::any_of(who.others, [&](const QRectF& other) {
        return std::abs(other.center().x() - spot.x()) < 0.45 * (other.width() + who.body.width()) &&
               std::abs(other.bottom() - spot.y()) < 60;
    });
}

/// From the spot nearest to `from` to the one nearest to `to`. Empty if the spots do not join them.
QList<QPointF> wayOver(const QList<QPointF>& spots, int spacing, QPointF from, QPointF to)
{
    if (spots.isEmpty())
        return {};
    const auto nearestSpot = [&spots](QPointF point) {
        return std::ranges::min_element(spots, {}, [point](QPointF spot) { return distanceBetween(spot, point); })
            ->toPoint();
    };
    // Outward from the goal over the grid, each spot noting the way back.
    QSet<QPoint> unseen;
    for (const QPointF spot : spots)
        unseen.insert(spot.toPoint());
    QHash<QPoint, QPoint> onward;
    QList<QPoint> queue{nearestSpot(to)};
    unseen.remove(queue.first());
    for (qsizetype next = 0; next < queue.size(); ++next) {
        for (const QPoint step : {QPoint(1, 0), QPoint(-1, 0), QPoint(0, 1), QPoint(0, -1)}) {
            if (const QPoint beside = queue[next] + step * spacing; unseen.remove(beside)) {
                onward[beside] = queue[next];
                queue.append(beside);
            }
        }
    }
    QList<QPointF> way{nearestSpot(from)};
    while (onward.contains(way.last().toPoint()))
        way.append(onward[way.last().toPoint()]);
    return way.last() == queue.first() ? way : QList<QPointF>();
}

} // namespace

bool Lawn::isWetAt(QPointF feet) const
{
    const auto covers = [feet](QPointF shelter) { return distanceBetween(feet, shelter) < sheltersReach; };
    return m_raining && std::ranges::none_of(m_landmarks.shelters, covers);
}

bool Lawn::isFree(const Footprint& who, QPointF spot) const
{
    return hiddenBy(who, spot) == 0 && !isTaken(who, spot);
}

bool Lawn::leadsStraightTo(const Footprint& who, QPointF spot) const
{
    return hiddenBy(who, spot) == 0 && isClearWalk(who.feet, spot);
}

QList<QPointF> Lawn::path(QPointF from, QPointF to) const
{
    if (isClearWalk(from, to))
        return {to};
    // Round the side of the pond that is in view, if there is one.
    QList<QPointF> seen = m_spots;
    seen.removeIf([this](QPointF spot) { return !view().adjusted(viewMargin, 0, -viewMargin, 0).contains(spot); });
    QList<QPointF> spots = wayOver(seen, spotSpacing, from, to);
    if (spots.isEmpty())
        spots = wayOver(m_spots, spotSpacing, from, to);
    spots.append(to);

    // Pulled taut: from each corner to the farthest spot in plain sight.
    QList<QPointF> corners;
    for (qsizetype reached = -1; reached < spots.size() - 1; from = corners.last()) {
        qsizetype farthest = spots.size() - 1;
        while (farthest > reached + 1 && !isClearWalk(from, spots[farthest]))
            farthest = std::max(farthest - 3, reached + 1);
        corners.append(spots[reached = farthest]);
    }
    return corners;
}

} // namespace petyard
