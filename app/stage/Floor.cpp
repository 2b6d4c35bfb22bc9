#include "stage/Floor.h"

#include <QStringList>

namespace petyard {
namespace {

/// In body widths.
constexpr double strollReach = 4;
constexpr double hikeReach = 14;
constexpr double hopWidth = 1.2;
/// How far a leap rises above the higher of its ends.
constexpr double hopHeight = 36;

/// Short enough for the fastest throw not to pass through a corner.
constexpr double flightStepSeconds = 0.008;
constexpr double wallBounce = 0.45;
constexpr double groundBounce = 0.2;
constexpr double slowestBounce = 1100;

const Monitor& nearestOf(const QList<Monitor>& monitors, QPointF point)
{
    return *std::ranges::min_element(monitors, {}, [point](const Monitor& monitor) {
        return distanceBetween(point, keptInside({point, {}, {}}, monitor.area));
    });
}

} // namespace

void Floor::setScreens(const Screens& screens)
{
    m_open = m_all = screens;
    m_open.monitors.removeIf([](const Monitor& monitor) { return monitor.presenting; });
    if (!m_climb)
        m_open.windows.clear();

    QStringList rectangles;
    for (const Monitor& monitor : screens.monitors) {
        const QRect area = monitor.area.toRect();
        rectangles.append(QString("%1,%2,%3,%4").arg(area.x()).arg(area.y()).arg(area.width()).arg(area.height()));
    }
    rectangles.sort();
    m_layout = rectangles.join(' ');
}

void Floor::setManners(bool hidden, bool climb)
{
    m_hidden = hidden;
    m_climb = climb;
    setScreens(Screens(m_all));
}

bool Floor::isShownAt(QPointF feet) const
{
    return isShown() && std::ranges::none_of(m_all.monitors, [feet](const Monitor& monitor) {
               return monitor.presenting && monitor.area.contains(feet - QPointF(0, 1));
           });
}

const Monitor& Floor::monitorAt(QPointF point) const
{
    return nearestOf(m_all.monitors, point);
}

QPointF Floor::ride(const Footprint& who, const Screens& next) const
{
    const std::optional<Ledge> ledge = ledgeUnder(who);
    if (!ledge)
        return {};
    const auto before = std::ranges::find(m_open.windows, ledge->window, &ForeignWindow::id);
    const auto after = std::ranges::find(next.windows, ledge->window, &ForeignWindow::id);
    if (before == m_open.windows.end() || after == next.windows.end())
        return {};
    const QPointF moved = after->frame.topLeft() - before->frame.topLeft();
    // An edge that is pulled slides under the feet.
    return after->frame.width() == before->frame.width() ? moved : QPointF(0, moved.y());
}

std::optional<QRectF> Floor::activeWindow() const
{
    const auto active = std::ranges::find(m_all.windows, true, &ForeignWindow::hasKeyboard);
    return active == m_all.windows.end() ? std::nullopt : std::optional(active->frame);
}

Route Floor::wayTo(const Footprint& who, QPointF spot) const
{
    const std::optional<Ledge> here = ledgeUnder(who);
    if (!here || here->holds(spot))
        return {here ? spot : who.feet, {}};
    const QPointF near = here->nearest(spot.x() + (who.feet.x() < spot.x() ? -1 : 1));
    return leapTo(spot, *here, who.at(near)).value_or(Route{near, {}});
}

QPointF Floor::arrival(const Footprint& who, QRandomGenerator& random) const
{
    const QRectF& area = m_open.monitors.first().workArea;
    const QPointF wish(area.left() + area.width() * (0.125 + random.bounded(0.75)), area.bottom());
    return roomNear(who.at(keptInside(who.at(wish), area)));
}

QPointF Floor::landing(const Footprint& who) const
{
    const Footprint seen = who.at(inView(who));
    QPointF spot(seen.feet.x(), monitorOf(seen).workArea.bottom());
    for (const Ledge& ledge : ledgesFor(who.body, m_open)) {
        if (ledge.spans(spot.x()) && ledge.y > seen.feet.y() - 0.5 && ledge.y < spot.y())
            spot.setY(ledge.y);
    }
    return inView(who.at(spot));
}

QPointF Floor::inView(const Footprint& who) const
{
    const auto isOnAScreen = [this](QPointF point) {
        return std::ranges::any_of(m_open.monitors, [point](const Monitor& monitor) {
            return (monitor.workArea + QMarginsF(1, 0.01, 1, 0.01)).contains(point);
        });
    };
    const QPointF kept = keptInside(who, monitorOf(who).workArea);
    // It may straddle two monitors, so each axis is held back only if it has to be.
    for (const QPointF feet : {who.feet, QPointF(who.feet.x(), kept.y()), QPointF(kept.x(), who.feet.y())}) {
        const QRectF body = who.body.translated(feet).adjusted(-1, 0, 1, 0);
        if (std::ranges::all_of(std::array{body.topLeft(), body.topRight(), body.bottomLeft(), body.bottomRight()},
                                isOnAScreen))
            return feet;
    }
    return kept;
}

QPointF Floor::roomNear(const Footprint& who) const
{
    const QRectF& area = monitorOf(who).workArea;
    const Ledge air{who.feet.y(), area.left() - who.body.left(), area.right() - who.body.right()};
    return freeSpotOn(ledgeUnder(who).value_or(air), who).value_or(who.feet);
}

std::optional<Route> Floor::stroll(const Footprint& who, QRandomGenerator& random) const
{
    const std::optional<Ledge> here = ledgeUnder(who);
    if (!here)
        return std::nullopt;
    const double width = who.body.width();
    const auto anywhereWithin = [&](double reach) { return who.feet.x() + (random.bounded(2.0) - 1) * reach * width; };

    if (const QList<Ledge> ledges = ledgesFor(who.body, m_open); random.bounded(3) == 0) {
        const Ledge& there = ledges[random.bounded(ledges.size())];
        const std::optional<QPointF> spot = freeSpotOn(there, who.at({anywhereWithin(strollReach), there.y}));
        if (const auto route = spot && !there.holds(who.feet) ? leapTo(*spot, *here, who) : std::nullopt)
            return route;
    }

    double wish = anywhereWithin(random.bounded(6) == 0 ? hikeReach : strollReach);
    // Now and then a visit: the free spot nearest to a friend is the one beside it.
    if (!who.others.isEmpty() && random.bounded(4) == 0) {
        const QRectF& host = who.others[random.bounded(who.others.size())];
        if (here->holds({host.center().x(), host.bottom()}) &&
            std::abs(host.center().x() - who.feet.x()) < hikeReach * width)
            wish = host.center().x() + (host.center().x() < who.feet.x() ? 1 : -1);
    }
    for (const double x : {wish, 2 * who.feet.x() - wish, who.feet.x() + 2 * width, who.feet.x() - 2 * width}) {
        const std::optional<QPointF> goal = freeSpotOn(*here, who.at({x, here->y}));
        if (goal && std::abs(goal->x() - who.feet.x()) > width / 2)
            return Route{*goal, {}};
    }
    return std::nullopt;
}

std::optional<Route> Floor::approach(const Footprint& who, QPointF point) const
{
    const std::optional<Ledge> here = ledgeUnder(who);
    // Beside it, and never under it, where it would take the next click.
    const double beside = point.x() + (point.x() > who.feet.x() ? -1 : 1) * who.body.width();
    const std::optional<QPointF> goal = here ? freeSpotOn(*here, who.at({beside, here->y})) : std::nullopt;
    return goal ? std::optional(Route{*goal, {}}) : std::nullopt;
}

bool Floor::leadsStraightTo(const Footprint& who, QPointF spot) const
{
    const std::optional<Ledge> here = ledgeUnder(who);
    return here && here->holds(spot) && inView(who.at(spot)) == spot;
}

Flight Floor::fly(const Footprint& who, QPointF velocity, double seconds) const
{
    Flight flight{who.feet, velocity};
    const int steps = qCeil(seconds / flightStepSeconds);
    for (int step = 0; step < steps && !flight.hasLanded; ++step) {
        QPointF& speed = flight.velocity;
        speed.ry() += gravity * seconds / steps;
        const QPointF wanted = flight.feet + speed * seconds / steps;
        QPointF next = inView(who.at(wanted));
        if (next.x() != wanted.x())
            speed.rx() *= -wallBounce;
        if (next.y() > wanted.y())
            speed.setY(std::max(speed.y(), 0.0));

        const QPointF ground = landing(who.at({next.x(), flight.feet.y()}));
        if (speed.y() > 0 && wanted.y() >= ground.y()) {
            next = ground;
            flight.hasLanded = speed.y() < slowestBounce;
            speed = QPointF(speed.x() / 2, -speed.y() * groundBounce);
        }
        flight.feet = next;
    }
    return flight;
}

const Monitor& Floor::monitorOf(const Footprint& who) const
{
    return nearestOf(m_open.monitors, who.feet + who.body.center());
}

std::optional<Ledge> Floor::ledgeUnder(const Footprint& who) const
{
    const QList<Ledge> ledges = ledgesFor(who.body, m_open);
    const auto found = std::ranges::find_if(ledges, [&who](const Ledge& ledge) { return ledge.holds(who.feet); });
    return found == ledges.end() ? std::nullopt : std::optional(*found);
}

std::optional<Route> Floor::leapTo(QPointF spot, const Ledge& here, const Footprint& who) const
{
    const double width = who.body.width();
    const QPointF takeOff = here.nearest(spot.x() + (spot.x() > who.feet.x() ? -hopWidth : hopWidth) * width);
    if (std::abs(takeOff.x() - who.feet.x()) > hikeReach * width ||
        std::abs(takeOff.x() - spot.x()) > strollReach * width)
        return std::nullopt;

    const Monitor& from = monitorOf(who.at(takeOff));
    const Monitor& to = monitorOf(who.at(spot));
    const double ceiling = std::max(from.workArea.top(), to.workArea.top()) - who.body.top();
    const double higher = std::min(here.y, spot.y());
    QPointF apex((takeOff.x() + spot.x()) / 2, std::max(higher - hopHeight, ceiling));
    if (touches(from.area, to.area))
        apex.setX(to.area.left());
    else if (touches(to.area, from.area))
        apex.setX(from.area.left());
    else if (from != to)
        return std::nullopt;
    return ceiling < higher ? std::optional(Route{takeOff, Leap{apex, spot}}) : std::nullopt;
}

} // namespace petyard
