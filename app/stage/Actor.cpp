#include "stage/Actor.h"

#include "stage/behaviours/List.h"

namespace petyard {
namespace {

/// A bubble stays for as long as a slow reader needs.
constexpr Millis shortestSpeechMs = 3000;
constexpr Millis speechMsPerCharacter = 70;
constexpr Millis longestSpeechMs = 20'000;
/// With reduced motion, a whole way is taken in one step. Two that hand over to each other must not hang the app.
constexpr int mostBehavioursPerStep = 8;

} // namespace

Actor::Actor(const Friend& pal, SharedFrames frames, const Ground& ground, BehaviourPtr first)
    : m_friend(pal), m_frames(std::move(frames)), m_ground(&ground), m_behaviour(std::move(first))
{
}

QRectF Actor::restingBox() const
{
    const QSizeF size = look().body().size() * scale();
    return {QPointF(-size.width() / 2, -size.height()), size};
}

Surface Actor::surface() const
{
    if (m_behaviour->surface() != Surface::Floor || !m_ground->hasGravity() || !m_ground->isShown())
        return m_behaviour->surface();
    const Footprint who{m_body.feet, restingBox(), {}};
    if (m_ground->landing(who) != m_body.feet)
        return Surface::Air;
    return m_ground->isOnEdge(who) ? Surface::Ledge : Surface::Floor;
}

QPointF Actor::destination() const
{
    const std::optional<QPointF> later = m_paused ? m_paused->destination() : std::nullopt;
    return later.value_or(m_behaviour->destination().value_or(m_body.feet));
}

Friend Actor::withSpots(Friend pal) const
{
    pal.spots = m_friend.spots;
    pal.layoutSpots = m_friend.layoutSpots;
    if (hasArrived())
        pal.spots[place()] = m_body.stepDown.value_or(m_body.feet);
    if (hasArrived() && !m_layout.isEmpty())
        pal.layoutSpots[m_layout] = m_body.feet;
    return pal;
}

bool Actor::staysPut(const Surroundings& world) const
{
    return m_ground->hasGravity() && (stays() || !world.manners.wander);
}

bool Actor::mayWalk(const Surroundings& world) const
{
    return !staysPut(world) && world.manners.wander && !world.manners.reducedMotion;
}

bool Actor::isInTheWay(const Surroundings& world) const
{
    return world.typedIn && world.typedIn->intersects(restingBox().translated(feet()) - QMarginsF(0, 0, 0, 1));
}

QRectF Actor::spaceFor(const QString& clip) const
{
    // A tail or a foot may touch the next sleeper.
    constexpr double solidPart = 0.8;
    const QRectF box = restingBox();
    if (clip != clips::sit && clip != clips::lie && clip != clips::sleep)
        return box;
    const double more = std::max(solidPart * look().choose(clip).clip->box().width() * scale() - box.width(), 0.0);
    return box.adjusted(-more / 2, 0, more / 2, 0);
}

Footprint Actor::footprint(const Surroundings& world, const QString& clip) const
{
    Footprint who{m_body.feet, restingBox(), world.things};
    // The others grow in its stead, since it may lie wherever it may stand.
    const double more = spaceFor(clip).right() - who.body.right();
    for (const Actor* other : world.neighbours())
        who.others.append(
            other->spaceFor(other->body().clip).translated(other->destination()).adjusted(-more, 0, more, 0));
    return who;
}

QStringList Actor::knownTricks() const
{
    // Half at first, and all from the third level.
    const QStringList tricks = look().tricks();
    return tricks.mid(0, (tricks.size() * (level() + 1) + 3) / 4);
}

QString Actor::clipForTouchAt(QPointF point) const
{
    const Clip* shown = look().find(m_pose.clip);
    QPointF inFrame = (point - m_pose.feet - m_pose.anchorOffset) / scale() + m_pose.frame.anchor;
    if (m_pose.isMirrored)
        inFrame.setX(m_pose.frame.size.width() - inFrame.x());
    for (const TouchSpot& spot : shown != nullptr ? shown->traits.touches : QList<TouchSpot>()) {
        if (spot.contains(inFrame) && look().draws(spot.clip))
            return spot.clip;
    }
    return {};
}

std::optional<QPointF> Actor::sightToPointer(const Surroundings& world) const
{
    if (!world.pointer || !world.pointer->isMoving(world.now))
        return std::nullopt;
    const QPointF sight = sightTo(world.pointer->position);
    return distanceBetween(sight, {}) <= m_ground->sightRange() ? std::optional(sight) : std::nullopt;
}

bool Actor::returnToSpot()
{
    m_layout = m_ground->layout();
    m_body.feet = m_friend.layoutSpots.value(m_layout, m_friend.spots.value(place()));
    return m_friend.spots.contains(place());
}

void Actor::start(BehaviourPtr behaviour)
{
    const Surface on = m_behaviour->surface();
    if (!hasArrived() || on == Surface::Hand)
        return;
    if (on == Surface::Floor)
        return startAtOnce(std::move(behaviour));
    setPaused(std::move(behaviour));
    if (on != Surface::Air)
        replace(behaviours::fall({}));
}

void Actor::startAtOnce(BehaviourPtr behaviour)
{
    setPaused({});
    replace(std::move(behaviour));
}

void Actor::interrupt(BehaviourPtr behaviour)
{
    if (isOnItsFeet())
        m_behaviour->resumes() ? pauseFor(std::move(behaviour)) : replace(std::move(behaviour));
}

void Actor::endOuting()
{
    setPaused({});
    if (m_behaviour->resumes())
        replace(behaviours::rest());
}

void Actor::dropEverything()
{
    m_body.feet = std::exchange(m_body.stepDown, std::nullopt).value_or(m_body.feet);
    startAtOnce(behaviours::rest());
}

void Actor::findFooting(const Surroundings& world)
{
    if (!hasArrived())
        return;
    if (m_layout != m_ground->layout()) {
        m_friend = withSpots(m_friend);
        returnToSpot();
        dropEverything();
    }
    if (!m_behaviour->canGoOn(*this, world) || (m_paused && !m_paused->canGoOn(*this, world)))
        dropEverything();
    if (BehaviourPtr remedy = isOnItsFeet() ? behaviours::regainFooting(*this, world) : nullptr)
        startAtOnce(std::move(remedy));
}

void Actor::ride(QPointF distance)
{
    if (distance.isNull() || !isOnItsFeet())
        return;
    m_body.feet += distance;
    m_behaviour->ride(distance);
}

void Actor::update(const Friend& pal, SharedFrames frames, const Ground& ground)
{
    const bool moves = m_ground != &ground;
    if (moves && hasArrived())
        dropEverything();
    m_friend = withSpots(pal);
    if (moves)
        startAtOnce(behaviours::arrive());
    m_ground = &ground;
    m_frames = std::move(frames);
    m_dirty = true;
}

void Actor::say(const QString& text, Millis now)
{
    m_speech = text;
    // It comes out to say it.
    if (!text.isEmpty() && m_body.touches.isIndoors)
        startAtOnce(behaviours::rest());
    if (!text.isEmpty())
        tell(events::Spoke{text.size()});
    const Millis lasts = std::min(shortestSpeechMs + speechMsPerCharacter * text.size(), longestSpeechMs);
    m_speaksUntil = text.isEmpty() ? never : now + lasts;
    m_dirty = true;
}

void Actor::dismissBubble()
{
    m_isNoteDismissed = m_isNoteDismissed || m_speech.isEmpty();
    say({}, 0);
}

void Actor::setDuty(const Duty& duty)
{
    m_duty = duty;
    m_isNoteDismissed = false;
    m_dirty = true;
}

Millis Actor::step(const Surroundings& world)
{
    if (world.now >= m_speaksUntil)
        say({}, world.now);
    const Millis wanted = runBehaviour(world);
    auto [pose, nextFrame] = m_body.pose(look(), scale(), world.now, world.manners.reducedMotion);
    keepInView(pose);
    pose.prop = m_paused ? m_paused->prop() : m_behaviour->prop();
    if (pose.prop == Prop::None && !pose.isIndoors && m_ground->isWetAt(pose.feet))
        pose.prop = Prop::Umbrella;
    pose.isAtDesk = m_body.touches.isAtDesk;
    pose.isFaint = isInTheWay(world) && !mayWalk(world) && doing() != Doing::Held;
    if (pose.clip != m_pose.clip)
        tell(events::ClipBegan{pose.clip});
    m_dirty |= std::exchange(m_pose, pose) != pose;
    if (std::exchange(m_dirty, false))
        emit changed();
    return std::max(world.now + 1, std::min({wanted, nextFrame, m_speaksUntil}));
}

void Actor::keepInView(Pose& pose) const
{
    // The nine states are kept in by their body, and only a screen's side cuts what sticks out of it.
    const bool isBaseline = isBaselineClip(pose.clip);
    if (isBaseline &&
        (!m_ground->hasGravity() || m_behaviour->surface() != Surface::Floor || doing() == Doing::Walking))
        return;
    QRectF box = pose.box;
    if (const Clip* shown = isBaseline ? look().find(pose.clip) : nullptr) {
        const QRectF art = shown->box();
        box.setLeft(pose.anchorOffset.x() + (pose.isMirrored ? -art.right() : art.left()) * scale());
        box.setWidth(art.width() * scale());
    }
    box.setBottom(std::min(box.bottom(), 0.0));
    QPointF shift = m_ground->inView({pose.feet, box, {}}) - m_ground->inView({pose.feet, restingBox(), {}});
    if (isBaseline)
        shift.setY(0);
    // Never off what it holds on to.
    if (m_behaviour->surface() == Surface::Wall)
        shift.setX(0);
    else if (m_behaviour->surface() == Surface::Floor && m_ground->hasGravity())
        shift.setY(std::max(shift.y(), 0.0)); // On a high title bar, a tall pose steps down in front of it.
    else if (m_behaviour->surface() != Surface::Air)
        shift.setY(0);
    pose.anchorOffset += shift;
    pose.box.translate(shift);
}

Millis Actor::runBehaviour(const Surroundings& world)
{
    for (int turn = 0; turn < mostBehavioursPerStep; ++turn) {
        if (BehaviourPtr urgent =
                m_behaviour->givesWay() ? behaviours::firstOf(behaviours::urgent, *this, world) : nullptr)
            startAtOnce(std::move(urgent));
        if (!m_hasBegun && m_body.stepDown && !m_behaviour->suitsSeat(m_body.feet))
            pauseFor(behaviours::hopDown(*this));
        if (!std::exchange(m_hasBegun, true))
            m_behaviour->begin(*this, world);
        Step step = m_behaviour->step(*this, world);
        if (step.kind == Step::Kind::GoesOn)
            return step.wakeAt;
        if (step.kind == Step::Kind::Pauses)
            pauseFor(std::move(step.next));
        else if (step.next)
            replace(std::move(step.next));
        else
            replace(m_paused ? std::move(m_paused) : behaviours::rest());
    }
    return world.now;
}

void Actor::replace(BehaviourPtr behaviour)
{
    if (const BehaviourPtr ended = std::exchange(m_behaviour, std::move(behaviour)))
        ended->end(*this);
    m_hasBegun = false;
    m_body.touches = {};
    m_dirty = true;
}

void Actor::pauseFor(BehaviourPtr behaviour)
{
    setPaused(std::move(m_behaviour));
    replace(std::move(behaviour));
}

void Actor::setPaused(BehaviourPtr behaviour)
{
    if (const BehaviourPtr ended = std::exchange(m_paused, std::move(behaviour)))
        ended->end(*this);
}

} // namespace petyard
