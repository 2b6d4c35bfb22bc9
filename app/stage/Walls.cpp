#include "stage/Walls.h"

#include "stage/Ledges.h"

namespace petyard {
namespace {

QList<Wall> screenSidesFor(const QRectF& body, const Monitor& monitor, const QList<Monitor>& all)
{
    const QRectF& area = monitor.workArea;
    QList<Wall> sides;
    for (const bool isLeft : {true, false}) {
        const auto leadsTo = [&](const Monitor& other) {
            return (isLeft ? touches(other.area, area) : touches(area, other.area)) &&
                   other.area.top() < area.bottom() && other.area.bottom() > area.top();
        };
        if (std::ranges::none_of(all, leadsTo))
            sides.append({.corner = isLeft ? area.topLeft() : area.topRight(),
                          .x = isLeft ? area.left() - body.left() : area.right() - body.right(),
                          .top = area.top() - body.top(),
                          .bottom = area.bottom(),
                          .isOnLeft = isLeft,
                          .reachesCeiling = true});
    }
    return sides;
}

std::optional<Wall> windowSideFor(const QRectF& body, const QRectF& area, const ForeignWindow& window, bool isOnLeft)
{
    const QRectF& frame = window.frame;
    const double highest = area.top() - body.top();
    // The hands end at the corner, and the middle of the body at the window's foot.
    const double top = frame.top() + 0.75 * body.height();
    const Wall wall{.corner = isOnLeft ? frame.topRight() : frame.topLeft(),
                    .x = isOnLeft ? frame.right() - body.left() : frame.left() - body.right(),
                    .top = std::max(top, highest),
                    .bottom = std::min(frame.bottom() + body.height() / 3, area.bottom()),
                    .isOnLeft = isOnLeft,
                    .reachesCeiling = top <= highest,
                    .window = window.id};
    // With room for a tail.
    const double reach = body.width();
    const bool fits = isOnLeft ? wall.x + body.left() >= area.left() && wall.x + reach <= area.right()
                               : wall.x - reach >= area.left() && wall.x + body.right() <= area.right();
    return fits && wall.top < wall.bottom ? std::optional(wall) : std::nullopt;
}

bool isCovered(const Wall& wall, const QRectF& body, const QList<ForeignWindow>& above)
{
    const QRectF way = (body.translated(wall.x, wall.top) | body.translated(wall.x, wall.bottom)).adjusted(-1, 0, 1, 0);
    return std::ranges::any_of(above, [&way](const ForeignWindow& window) { return window.frame.intersects(way); });
}

} // namespace

QList<Wall> wallsFor(const QRectF& body, const Screens& screens)
{
    QList<Wall> walls;
    for (const Monitor& monitor : screens.monitors) {
        walls += screenSidesFor(body, monitor, screens.monitors);
        for (qsizetype index = 0; index < screens.windows.size(); ++index) {
            for (const bool isOnLeft : {true, false}) {
                const std::optional<Wall> wall =
                    windowSideFor(body, monitor.workArea, screens.windows[index], isOnLeft);
                if (wall && !isCovered(*wall, body, screens.windows.mid(index + 1)))
                    walls.append(*wall);
            }
        }
    }
    return walls;
}

} // namespace petyard
