#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

/// One who has kept still for this long means to stay.
constexpr Millis settledAfterMs = 1000;

bool mindsRoom(const Actor& self, const Surroundings& world)
{
    // One who never stops stands in front of nobody.
    const bool neverStops = world.manners.liveliness == Liveliness::Tireless && world.ground.hasGravity();
    return self.mayWalk(world) && !neverStops;
}

/// Null unless it stands in front of someone on a title bar.
BehaviourPtr leaveFullLedge(const Footprint& who, const Surroundings& world)
{
    const QRectF body = who.body.translated(who.feet);
    if (std::ranges::none_of(who.others, [&body](const QRectF& other) { return other.intersects(body); }) ||
        !world.ground.isOnEdge(who))
        return nullptr;
    return leap({who.feet, world.ground.landing(who.at(who.feet + QPointF(0, 1)))}, land());
}

} // namespace

BehaviourPtr makeRoom(Actor& self, const Surroundings& world)
{
    return withRoomFor(self.body().clip, self, world, nullptr);
}

BehaviourPtr stepAside(Actor& self, const Surroundings& world)
{
    const Millis last = self.notes().lookedAroundAt;
    if (world.now - last < settledAfterMs)
        return nullptr;
    self.notes().lookedAroundAt = world.now;
    // On the lawn only after news, since a search of a crowded one is dear.
    const auto hasJustSettled = [&](const Actor& actor) {
        const Millis settledAt = actor.body().clipSince + settledAfterMs;
        return settledAt > last && settledAt <= world.now;
    };
    const QRectF space = self.spaceFor(self.body().clip).translated(self.feet());
    const auto crowds = [&](const Actor* other) {
        return (world.lawn == nullptr || hasJustSettled(*other) || hasJustSettled(self)) && other->isOnItsFeet() &&
               other->doing() != Doing::Walking &&
               space.intersects(other->spaceFor(other->body().clip).translated(other->feet()));
    };
    return std::ranges::any_of(world.neighbours(), crowds) ? makeRoom(self, world) : nullptr;
}

BehaviourPtr withRoomFor(const QString& clip, const Actor& self, const Surroundings& world, BehaviourPtr behaviour)
{
    if (!mindsRoom(self, world))
        return behaviour;
    const Footprint who = self.footprint(world, clip);
    if (const QPointF room = world.ground.roomNear(who); room != who.feet)
        return stepTo(room, std::move(behaviour));
    BehaviourPtr leaving = leaveFullLedge(who, world);
    return leaving ? std::move(leaving) : std::move(behaviour);
}

} // namespace petyard::behaviours
