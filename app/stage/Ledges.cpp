#include "stage/Ledges.h"

namespace petyard {
namespace {

/// Between two friends who stand side by side.
constexpr double elbowRoom = 6;

QList<Ledge> floorsFor(const QRectF& body, QList<Monitor> monitors)
{
    std::ranges::sort(monitors, {}, [](const Monitor& monitor) { return monitor.workArea.left(); });
    QList<QRectF> stretches;
    for (const Monitor& monitor : monitors) {
        const auto joined = std::ranges::find_if(stretches, [&monitor](const QRectF& stretch) {
            return touches(stretch, monitor.workArea) && stretch.bottom() == monitor.workArea.bottom();
        });
        if (joined != stretches.end())
            joined->setRight(monitor.workArea.right());
        else
            stretches.append(monitor.workArea);
    }
    QList<Ledge> floors;
    for (const QRectF& stretch : stretches)
        floors.append({stretch.bottom(), stretch.left() - body.left(), stretch.right() - body.right()});
    return floors;
}

/// What is left of the ledges beside `from`…`to`.
QList<Ledge> without(const QList<Ledge>& ledges, double from, double to)
{
    QList<Ledge> rest;
    for (const Ledge& ledge : ledges) {
        if (ledge.left <= from)
            rest.append({ledge.y, ledge.left, std::min(ledge.right, from), ledge.window});
        if (ledge.right >= to)
            rest.append({ledge.y, std::max(ledge.left, to), ledge.right, ledge.window});
    }
    return rest;
}

QList<Ledge> titleBarFor(const QRectF& body, const Screens& screens, qsizetype index)
{
    const ForeignWindow& window = screens.windows[index];
    const double y = window.frame.top();
    QList<Ledge> parts;
    for (const Monitor& monitor : screens.monitors) {
        const QRectF& area = monitor.workArea;
        const double left = std::max(window.frame.left() + body.width() / 4, area.left() - body.left());
        const double right = std::min(window.frame.right() - body.width() / 4, area.right() - body.right());
        if (y + body.top() >= area.top() && y < area.bottom() - body.height() / 2 && left <= right)
            parts.append({y, left, right, window.id});
    }
    // A window in front takes the stretch that it hides, and also the one where a friend would stand in its way.
    for (const ForeignWindow& above : screens.windows.mid(index + 1)) {
        if (above.frame.top() <= y && above.frame.bottom() > y + body.top())
            parts = without(parts, above.frame.left() - body.right(), above.frame.right() - body.left());
    }
    return parts;
}

} // namespace

QList<Ledge> ledgesFor(const QRectF& body, const Screens& screens)
{
    QList<Ledge> ledges = floorsFor(body, screens.monitors);
    for (qsizetype index = 0; index < screens.windows.size(); ++index)
        ledges += titleBarFor(body, screens, index);
    return ledges;
}

std::optional<QPointF> freeSpotOn(const Ledge& ledge, const Footprint& who)
{
    QList<Ledge> parts{ledge};
    for (const QRectF& other : who.others) {
        if (other.top() < ledge.y && other.bottom() > ledge.y + who.body.top())
            parts = without(parts, other.left() - who.body.right() - elbowRoom,
                            other.right() - who.body.left() + elbowRoom);
    }
    if (parts.isEmpty())
        return std::nullopt;
    const double x = who.feet.x();
    return std::ranges::min_element(parts, {}, [x](const Ledge& part) { return std::abs(part.nearest(x).x() - x); })
        ->nearest(x);
}

} // namespace petyard
