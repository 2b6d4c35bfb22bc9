#include "stage/Actor.h"

namespace petyard {
namespace {

constexpr Millis greetingPauseMs = 150'000;
/// A bubble stays for as long as a slow reader needs.
constexpr Millis shortestSpeechMs = 3000;
constexpr Millis speechMsPerCharacter = 70;
constexpr Millis longestSpeechMs = 20'000;

} // namespace

Actor::Actor(const Friend& pal, SharedFrames frames) : m_friend(pal), m_frames(std::move(frames)) {}

QRectF Actor::bodyOn(const Ground& ground) const
{
    const QSizeF body = m_frames->figure().body().size() * scaleOn(ground);
    return {QPointF(-body.width() / 2, -body.height()), body};
}

QPointF Actor::destination() const
{
    if (m_errand)
        return m_errand->seat.value_or(m_errand->goal);
    if (m_doing != Doing::Walking && m_doing != Doing::Leaping)
        return feet();
    return m_route.leap ? m_route.leap->landing : m_route.goal;
}

Friend Actor::withSpots(Friend pal) const
{
    pal.spots = m_friend.spots;
    pal.layoutSpots = m_friend.layoutSpots;
    if (hasArrived())
        pal.spots[place()] = m_stepDown.value_or(feet());
    if (hasArrived() && !m_layout.isEmpty())
        pal.layoutSpots[m_layout] = feet();
    return pal;
}

void Actor::update(const Friend& pal, SharedFrames frames)
{
    const bool changesPlace = pal.place != place();
    if (changesPlace)
        dropErrand();
    m_friend = withSpots(pal);
    if (changesPlace)
        m_doing = Doing::Arriving;
    m_frames = std::move(frames);
    m_dirty = true;
}

void Actor::findFooting(const Surroundings& world)
{
    if (m_doing == Doing::Arriving)
        return;
    changeLayout(world);
    if (m_errand && m_errand->isWhim() &&
        (!mayWalk(world) || world.ground.inView({destination(), bodyOn(world.ground), {}}) != destination()))
        dropErrand();
    if (isOnErrand())
        return;
    const bool fliesOn = !staysPut(world) && !world.manners.reducedMotion;
    if (m_doing == Doing::Held || (isOffItsFeet() && fliesOn))
        return;

    const Footprint who = footprint(world);
    const auto footingAt = [&](QPointF spot) {
        return staysPut(world) ? world.ground.inView(who.at(spot)) : world.ground.landing(who.at(spot));
    };
    const QPointF footing = footingAt(feet());
    if (footing == feet()) {
        const bool mayWalkOn = mayWalk(world) && footingAt(m_route.goal) == m_route.goal;
        if (isOffItsFeet() || (m_doing == Doing::Walking && !mayWalkOn))
            rest(world);
    } else if (world.ground.hasGravity() && fliesOn && world.ground.inView(who) == feet()) {
        fall({}, world.now);
    } else {
        m_pose.feet = world.ground.roomNear(who.at(footing));
        m_dirty = true;
        rest(world);
    }
}

void Actor::ride(QPointF distance)
{
    if (distance.isNull() || isOffItsFeet())
        return;
    for (QPointF* point : {&m_pose.feet, &m_start, &m_route.goal})
        *point += distance;
    m_route.leap.reset();
    m_dirty = true;
}

void Actor::summon(QPointF spot, const Surroundings& world)
{
    const Footprint who = footprint(world);
    m_layout = world.ground.layout();
    m_pose.feet = world.ground.roomNear(who.at(world.ground.landing(who.at(spot))));
    begin(Doing::Resting, State::Idle, world.now);
    perform(State::Waving, 2, world.now);
}

void Actor::perform(State state, int loops, Millis now)
{
    if (m_doing == Doing::Arriving || isOffItsFeet())
        return;
    begin(Doing::Performing, state, now);
    m_until = now + loops * m_frames->figure().animation(state).duration();
}

void Actor::pat(Millis now)
{
    m_pattedAt = now;
    if (isDevoted())
        return perform(State::Review, 2, now);
    const bool jumps = ++m_pats % 2 == 0;
    perform(jumps ? State::Jumping : State::Waving, jumps ? 1 : 2, now);
}

void Actor::say(const QString& text, const Surroundings& world)
{
    m_speech = text;
    const Millis lasts = std::min(shortestSpeechMs + speechMsPerCharacter * text.size(), longestSpeechMs);
    m_speaksUntil = text.isEmpty() ? never : world.now + lasts;
    m_dirty = true;
    // Nobody can read a bubble that walks away.
    if (m_doing == Doing::Walking || m_doing == Doing::Dozing)
        rest(world);
}

void Actor::dismissBubble(const Surroundings& world)
{
    m_isNoteDismissed = m_isNoteDismissed || m_speech.isEmpty();
    say({}, world);
}

void Actor::setDuty(const Duty& duty)
{
    m_duty = duty;
    m_isNoteDismissed = false;
    m_dirty = true;
}

bool Actor::mayGreet(Millis now) const
{
    return m_doing == Doing::Resting && !isOnDuty() && (!m_greetedAt || now - *m_greetedAt >= greetingPauseMs);
}

void Actor::greet(Millis now)
{
    m_greetedAt = now;
    perform(State::Waving, 2, now);
}

void Actor::rejoice(Millis now)
{
    m_pattedAt = now;
    perform(State::Jumping, 1, now);
}

void Actor::pickUp(Millis now)
{
    if (!hasArrived())
        return;
    m_errand.reset();
    m_stepDown.reset();
    m_leavesSeat = false;
    begin(Doing::Held, State::Idle, now);
    m_throw = {};
}

void Actor::dragTo(QPointF feet, const Surroundings& world)
{
    if (m_doing != Doing::Held)
        return;
    m_throw.note(feet, world.now);
    m_pose.feet = world.ground.inView({feet, bodyOn(world.ground), {}});
    // A few pixels of slack, so that an unsteady hand does not flip it to and fro.
    if (const double pull = m_pose.feet.x() - m_start.x(); std::abs(pull) > 4) {
        m_state = pull > 0 ? State::RunningRight : State::RunningLeft;
        m_start = m_pose.feet;
    }
    m_dirty = true;
}

void Actor::letGo(const Surroundings& world)
{
    if (m_doing != Doing::Held)
        return;
    const QPointF velocity = m_throw.velocity(world.now);
    if (!velocity.isNull() && world.ground.hasGravity() && world.ground.isShown() && mayWalk(world))
        return fall(velocity, world.now);
    begin(Doing::Resting, State::Idle, world.now);
    m_until = world.now;
    // Otherwise it finds its footing when its ground is shown again.
    if (world.ground.isShown()) {
        rest(world);
        findFooting(world);
    }
}

Millis Actor::step(const Surroundings& world)
{
    const Pose before = m_pose;
    attendToDuty(world);
    moveOn(world);
    const Millis next = show(world);
    if (std::exchange(m_dirty, false) || before != m_pose)
        emit changed();
    return next;
}

bool Actor::isOffItsFeet() const
{
    return m_doing == Doing::Held || m_doing == Doing::Falling || m_doing == Doing::Leaping;
}

bool Actor::staysPut(const Surroundings& world) const
{
    return world.ground.hasGravity() && (stays() || !world.manners.wander);
}

double Actor::scaleOn(const Ground& ground) const
{
    return ground.figureScale() * size() / sheet::cellWidth;
}

void Actor::begin(Doing doing, State state, Millis now)
{
    m_doing = doing;
    m_pose.feet.rx() -= std::exchange(m_pose.sway, 0);
    m_state = state;
    m_since = now;
    m_until = never;
    m_start = feet();
    m_dirty = true;
}

void Actor::changeLayout(const Surroundings& world)
{
    const QString layout = world.ground.layout();
    if (layout == m_layout)
        return;
    m_friend = withSpots(m_friend);
    m_layout = layout;
    m_pose.feet = m_friend.layoutSpots.value(layout, feet());
    begin(Doing::Resting, State::Idle, world.now);
    rest(world);
}

void Actor::fall(QPointF velocity, Millis now)
{
    begin(Doing::Falling, State::Jumping, now);
    m_velocity = velocity;
}

} // namespace petyard
