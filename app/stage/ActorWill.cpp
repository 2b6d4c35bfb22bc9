#include "stage/Actor.h"

namespace petyard {
namespace {

constexpr int shortestRestMs = 5000;
constexpr int longestRestMs = 14'000;
constexpr int calmRestFactor = 6;
/// Before it steps out of another's way.
constexpr Millis politePauseMs = 500;
/// The pace at which the built-in walks keep their planted foot still.
constexpr double walkCellsPerSecond = 0.35;
/// When it has been asked, or is getting wet.
constexpr double hasteFactor = 2.6;
constexpr int decisionsPerJoy = 6;
constexpr Millis pointerRememberedMs = 20'000;
/// A flight goes on from where it was after a stall, or a time out of sight.
constexpr Millis longestFlightStepMs = 100;

double secondsToDrop(double height)
{
    return std::sqrt(2 * std::max(height, 1.0) / gravity);
}

} // namespace

void Actor::moveOn(const Surroundings& world)
{
    if (world.now >= m_speaksUntil)
        say({}, world);
    switch (m_doing) {
    case Doing::Arriving:
        return arrive(world);
    case Doing::Resting:
        if (world.isBedtime && m_speech.isEmpty() && !isOnDuty())
            return begin(Doing::Dozing, State::Idle, world.now);
        if (const auto sight = level() >= 2 && mayGreet(world.now) ? lineOfSight(world) : std::nullopt;
            sight && distanceBetween(*sight, {}) < 1.5 * sheet::cellWidth * scaleOn(world.ground))
            return greet(world.now);
        return world.now >= m_until ? decide(world) : void();
    case Doing::Walking:
        return walk(world);
    case Doing::Leaping:
        return leap(world);
    case Doing::Falling:
        return fly(world);
    case Doing::Performing:
        return world.now >= m_until ? rest(world) : void();
    case Doing::Dozing:
        return world.isBedtime ? void() : perform(State::Waving, 1, world.now);
    case Doing::Busy:
        return world.now >= m_until ? endErrand(world) : void();
    case Doing::Held:
        return;
    }
}

void Actor::attendToDuty(const Surroundings& world)
{
    // What the user asked for goes on to its end. A whim, a stroll or a nap does not.
    if (isOnDuty() && m_errand && m_errand->isWhim())
        endErrand(world);
    const bool isIdling = m_doing == Doing::Dozing || (m_doing == Doing::Walking && !isOnErrand());
    if ((isOnDuty() && isIdling) || (m_doing == Doing::Resting && m_state != m_duty.state))
        rest(world);
}

void Actor::arrive(const Surroundings& world)
{
    m_layout = world.ground.layout();
    const auto spot = m_friend.spots.constFind(place());
    m_pose.feet = spot != m_friend.spots.cend() ? m_friend.layoutSpots.value(m_layout, *spot)
                                                : world.ground.arrival(footprint(world), world.random);
    rest(world);
    findFooting(world);
    perform(State::Waving, 1, world.now);
}

void Actor::rest(const Surroundings& world)
{
    if (isOnErrand())
        return proceed(world);
    // An idle loop that is already playing goes on without a hitch.
    const bool hasJustStopped = m_doing != Doing::Resting;
    if (hasJustStopped || m_state != m_duty.state)
        begin(Doing::Resting, m_duty.state, world.now);
    if (isOnDuty()) {
        m_until = never;
        return;
    }
    const Liveliness liveliness = world.manners.liveliness;
    Millis pause = world.random.bounded(shortestRestMs, longestRestMs);
    if (liveliness == Liveliness::Calm)
        pause *= calmRestFactor;
    if (mayWalk(world) && liveliness == Liveliness::Tireless)
        pause = hasJustStopped ? 0 : politePauseMs;
    else if (mayWalk(world) && world.ground.roomNear(footprint(world)) != feet())
        pause = politePauseMs;
    m_until = world.now + pause;
}

void Actor::decide(const Surroundings& world)
{
    if (isOnDuty())
        return rest(world);
    if (level() >= 4 && m_speech.isEmpty() && world.random.bounded(decisionsPerJoy) == 0)
        return rejoice(world.now);
    if (!mayWalk(world) || !m_speech.isEmpty())
        return rest(world);
    Footprint who = footprint(world);
    // One who never stops stands in front of nobody.
    if (world.manners.liveliness == Liveliness::Tireless && world.ground.hasGravity())
        who.others.clear();
    if (const QPointF room = world.ground.roomNear(who); room != feet())
        return setOff({room, {}}, world);
    if (const std::optional<Errand> whim = world.ground.whim(who, world.random)) {
        // As under a shelter, where a tireless friend would otherwise arrive again at every tick.
        const bool isMet = whim->goal == feet() && whim->duration == 0;
        return isMet ? rest(world) : send(*whim, world);
    }
    if (level() >= 3 && world.pointer && world.now - world.pointer->movedAt < pointerRememberedMs) {
        const std::optional<Route> toYou = world.ground.approach(who, world.pointer->position);
        const double way = toYou ? distanceBetween(toYou->goal, feet()) : 0;
        if (toYou && way > who.body.width() && way < world.ground.sightRange() && world.random.bounded(2) == 0)
            return setOff(*toYou, world);
    }
    const std::optional<Route> route = lineOfSight(world) ? std::nullopt : world.ground.stroll(who, world.random);
    route ? setOff(*route, world) : rest(world);
}

void Actor::setOff(const Route& route, const Surroundings& world)
{
    begin(Doing::Walking, route.goal.x() > feet().x() ? State::RunningRight : State::RunningLeft, world.now);
    m_route = route;
    m_pose.facesLeft = m_state == State::RunningLeft;
    const double haste =
        m_errand && (!m_errand->isWhim() || m_errand->pastime == Pastime::Sheltering) ? hasteFactor : 1;
    const double speed = haste * walkCellsPerSecond * sheet::cellWidth * scaleOn(world.ground);
    m_until = world.now + qCeil(1000 * distanceBetween(feet(), route.goal) / speed);
}

void Actor::walk(const Surroundings& world)
{
    // It stops for a pointer that comes close, and so is easy to click.
    const std::optional<QPointF> sight = lineOfSight(world);
    if (!m_errand && sight && distanceBetween(*sight, {}) < sheet::cellWidth * scaleOn(world.ground)) {
        rest(world);
        m_until = std::max(m_until, world.now + Pointer::gazeHoldMs);
        return;
    }
    if (world.now < m_until) {
        const double part = static_cast<double>(world.now - m_since) / static_cast<double>(m_until - m_since);
        m_pose.feet = m_start + (m_route.goal - m_start) * part;
        return;
    }
    m_pose.feet = m_route.goal;
    m_route.leap ? begin(Doing::Leaping, State::Jumping, world.now) : rest(world);
}

void Actor::leap(const Surroundings& world)
{
    const auto [apex, landing] = m_route.leap.value_or(Leap{feet(), feet()});
    const double sinceApex = static_cast<double>(world.now - m_since) / 1000 - secondsToDrop(m_start.y() - apex.y());
    const QPointF end = sinceApex < 0 ? m_start : landing;
    const double part = std::abs(sinceApex) / secondsToDrop(end.y() - apex.y());
    if (sinceApex > 0 && part >= 1) {
        m_pose.feet = landing;
        return land(world);
    }
    m_pose.feet = apex + QPointF((end.x() - apex.x()) * part, (end.y() - apex.y()) * part * part);
    m_velocity = {0, gravity * sinceApex};
}

void Actor::fly(const Surroundings& world)
{
    const Millis passed = std::min(world.now - std::exchange(m_since, world.now), longestFlightStepMs);
    const Flight flight =
        world.ground.fly({feet(), bodyOn(world.ground), {}}, m_velocity, static_cast<double>(passed) / 1000);
    m_pose.feet = flight.feet;
    m_velocity = flight.velocity;
    if (flight.hasLanded)
        land(world);
}

void Actor::land(const Surroundings& world)
{
    // A jump's last frame is its landing.
    const Animation& jump = m_frames->figure().animation(State::Jumping);
    begin(Doing::Performing, State::Jumping, world.now - jump.duration() + jump.frames().last().duration);
    m_until = m_since + jump.duration();
    // The window that it leapt for may have gone.
    findFooting(world);
}

} // namespace petyard
