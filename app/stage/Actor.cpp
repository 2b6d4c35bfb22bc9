#include "stage/Actor.h"

namespace petyard {
namespace {

constexpr int shortestRestMs = 5000;
constexpr int longestRestMs = 14000;
/// Idle resumes this long after the pointer has come to rest.
constexpr Millis gazeHoldMs = 1200;
constexpr Millis gazeStepMs = 2 * tickMs;
constexpr Millis cheerMs = 900;
/// The pace at which the built-in walks keep their planted foot still.
constexpr double walkCellsPerSecond = 0.35;
constexpr double gravity = 2600; // pixels per second squared

} // namespace

Actor::Actor(const Friend& pal, SharedFrames frames) : m_friend(pal), m_frames(std::move(frames)) {}

QMap<Place, QPointF> Actor::spots() const
{
    QMap<Place, QPointF> spots = m_friend.spots;
    if (hasArrived())
        spots[place()] = m_doing == Doing::Falling ? m_goal : m_feet;
    return spots;
}

void Actor::update(const Friend& pal, SharedFrames frames)
{
    const QMap<Place, QPointF> latestSpots = spots();
    if (pal.place != place())
        m_doing = Doing::Arriving;
    m_friend = pal;
    m_friend.spots = latestSpots;
    m_frames = std::move(frames);
    m_dirty = true;
}

void Actor::findFooting(const Surroundings& world)
{
    if (m_doing == Doing::Arriving || m_doing == Doing::Held)
        return;
    // A friend told not to wander stays where it was put, also in mid-air.
    const bool staysPut = world.ground.hasGravity() && !world.wander;
    const auto footingAt = [&](QPointF feet) {
        Footprint who = footprint(world);
        who.feet = feet;
        return staysPut ? world.ground.inView(who) : world.ground.landing(who);
    };
    const QPointF footing = footingAt(m_feet);
    if (footing == m_feet) {
        const bool mayWalkOn = world.wander && !world.reducedMotion && footingAt(m_goal) == m_goal;
        if (m_doing == Doing::Falling || (m_doing == Doing::Walking && !mayWalkOn))
            rest(world);
        return;
    }
    m_dirty = true;
    if (world.ground.hasGravity() && !world.reducedMotion && footing.y() > m_feet.y() && footing.x() == m_feet.x()) {
        begin(Doing::Falling, State::Jumping, world.now);
        m_goal = footing;
        m_until = world.now + qCeil(1000 * std::sqrt(2 * (footing.y() - m_feet.y()) / gravity));
    } else {
        m_feet = footing;
        rest(world);
    }
}

void Actor::perform(State state, int loops, Millis now)
{
    if (m_doing == Doing::Arriving || m_doing == Doing::Held || m_doing == Doing::Falling)
        return;
    begin(Doing::Performing, state, now);
    m_until = now + loops * m_frames->figure().animation(state).duration();
}

void Actor::pat(Millis now)
{
    m_pattedAt = now;
    const bool jumps = ++m_pats % 2 == 0;
    perform(jumps ? State::Jumping : State::Waving, jumps ? 1 : 2, now);
}

void Actor::pickUp(Millis now)
{
    if (hasArrived())
        begin(Doing::Held, State::Idle, now);
}

void Actor::dragTo(QPointF feet, const Surroundings& world)
{
    if (m_doing != Doing::Held)
        return;
    Footprint who = footprint(world);
    who.feet = feet;
    m_feet = world.ground.inView(who);
    // A few pixels of slack, so that an unsteady hand does not flip it to and fro.
    if (const double pull = m_feet.x() - m_start.x(); std::abs(pull) > 4) {
        m_state = pull > 0 ? State::RunningRight : State::RunningLeft;
        m_start = m_feet;
    }
    m_dirty = true;
}

void Actor::letGo(const Surroundings& world)
{
    if (m_doing != Doing::Held)
        return;
    rest(world);
    findFooting(world);
}

Millis Actor::step(const Surroundings& world)
{
    const auto before = std::tuple(m_feet, m_cell, m_cheer);
    moveOn(world);
    const Millis next = show(world);
    if (std::exchange(m_dirty, false) || before != std::tuple(m_feet, m_cell, m_cheer))
        emit changed();
    return next;
}

void Actor::begin(Doing doing, State state, Millis now)
{
    m_doing = doing;
    m_state = state;
    m_since = now;
    m_until = never;
    m_start = m_feet;
    m_dirty = true;
}

void Actor::arrive(const Surroundings& world)
{
    const auto spot = m_friend.spots.constFind(place());
    m_feet = spot != m_friend.spots.cend() ? *spot : world.ground.arrival(footprint(world), world.random);
    rest(world);
    findFooting(world);
    perform(State::Waving, 1, world.now);
}

void Actor::rest(const Surroundings& world)
{
    // An idle loop that is already playing goes on without a hitch.
    if (m_doing != Doing::Resting)
        begin(Doing::Resting, State::Idle, world.now);
    m_until = world.now + world.random.bounded(shortestRestMs, longestRestMs);
}

void Actor::setOff(const Surroundings& world)
{
    const std::optional<QPointF> goal = world.ground.stroll(footprint(world), world.random);
    if (!goal)
        return rest(world);
    begin(Doing::Walking, goal->x() > m_feet.x() ? State::RunningRight : State::RunningLeft, world.now);
    m_goal = *goal;
    const double speed = walkCellsPerSecond * sheet::cellWidth * scaleOn(world.ground);
    m_until = world.now + qCeil(1000 * distanceBetween(m_feet, m_goal) / speed);
}

void Actor::travel(const Surroundings& world)
{
    if (world.now >= m_until) {
        m_feet = m_goal;
        return rest(world);
    }
    const double part = static_cast<double>(world.now - m_since) / static_cast<double>(m_until - m_since);
    m_feet = m_start + (m_goal - m_start) * (m_doing == Doing::Falling ? part * part : part);
}

void Actor::moveOn(const Surroundings& world)
{
    const std::optional<QPointF> sight = lineOfSight(world);
    switch (m_doing) {
    case Doing::Arriving:
        return arrive(world);
    case Doing::Resting:
        if (world.now >= m_until)
            world.wander && !world.reducedMotion && !sight ? setOff(world) : rest(world);
        return;
    case Doing::Walking:
        // It stops for a pointer that comes close, and so is easy to click.
        if (sight && distanceBetween(*sight, {}) < sheet::cellWidth * scaleOn(world.ground))
            return rest(world);
        return travel(world);
    case Doing::Falling:
        return travel(world);
    case Doing::Performing:
        if (world.now >= m_until)
            rest(world);
        return;
    case Doing::Held:
        return;
    }
}

Millis Actor::show(const Surroundings& world)
{
    const Figure& figure = m_frames->figure();
    const Animation& animation = figure.animation(m_state);
    Millis next = m_until;
    if (world.reducedMotion || m_doing == Doing::Falling) {
        m_cell = animation.frames()[m_state == State::Idle ? 0 : animation.frames().size() / 2].cell;
    } else {
        const Animation::Moment moment = animation.at(world.now - m_since);
        m_cell = moment.cell;
        next = std::min(next, world.now + moment.remaining);
    }

    if (const std::optional<QPointF> sight = lineOfSight(world); sight && m_doing == Doing::Resting) {
        if (const Cell gaze = sheet::gazeCell(sheet::gazeToward(*sight)); figure.isDrawn(gaze)) {
            m_cell = gaze;
            next = std::min(next, world.now + gazeStepMs);
        }
    }

    m_cheer = m_pattedAt ? std::min(1.0, static_cast<double>(world.now - *m_pattedAt) / cheerMs) : 1;
    const bool glides = m_doing == Doing::Walking || m_doing == Doing::Falling || m_cheer < 1;
    return glides ? world.now + 1 : next;
}

double Actor::scaleOn(const Ground& ground) const
{
    return ground.figureScale() * size() / sheet::cellWidth;
}

Footprint Actor::footprint(const Surroundings& world) const
{
    const Figure& figure = m_frames->figure();
    const double scale = scaleOn(world.ground);
    const QSizeF body = figure.body().size() * scale;
    return {m_feet, QRectF(QPointF(-body.width() / 2, -body.height()), body), world.others()};
}

std::optional<QPointF> Actor::lineOfSight(const Surroundings& world) const
{
    if (!world.pointer || world.now - world.pointer->movedAt >= gazeHoldMs)
        return std::nullopt;
    const Figure& figure = m_frames->figure();
    const QPointF eyes = m_feet + (figure.eyes() - figure.feet({})) * scaleOn(world.ground);
    if (distanceBetween(eyes, world.pointer->position) > world.ground.sightRange())
        return std::nullopt;
    return world.pointer->position - eyes;
}

} // namespace petyard
