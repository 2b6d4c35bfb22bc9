#include "stage/behaviours/Company.h"

namespace petyard::behaviours {
namespace {

constexpr Millis greetingPauseMs = 150'000;

bool isReadyToGreet(Actor& actor, Millis now)
{
    const std::optional<Millis> last = actor.notes().greetedAt;
    return actor.duty().clip.isEmpty() && (!last || now - *last >= greetingPauseMs);
}

BehaviourPtr greeting(Actor& actor, Millis now)
{
    actor.notes().greetedAt = now;
    actor.tell(events::Greeted{});
    return gesture(clips::waving, 2);
}

} // namespace

BehaviourPtr greetPointer(Actor& self, const Surroundings& world)
{
    const auto sight = self.level() >= 2 && isReadyToGreet(self, world.now) ? self.sightToPointer(world) : std::nullopt;
    const bool isNear = sight && distanceBetween(*sight, {}) < 1.5 * pointsPerSize * self.scale();
    return isNear ? greeting(self, world.now) : nullptr;
}

BehaviourPtr greetEachOther(Actor& self, Actor& other, const Surroundings& world)
{
    faceEachOther(self, other);
    other.start(greeting(other, world.now));
    return greeting(self, world.now);
}

BehaviourPtr greetNeighbour(Actor& self, const Surroundings& world)
{
    if (!isReadyToGreet(self, world.now) || world.manners.liveliness == Liveliness::Tireless)
        return nullptr;
    const QRectF body = self.restingBox().translated(self.feet());
    const QRectF earshot = body.adjusted(-body.width(), 0, body.width(), 0);
    for (Actor* other : world.neighbours()) {
        if (other->doing() == Doing::Resting && other->body().clip == clips::idle &&
            isReadyToGreet(*other, world.now) && earshot.intersects(other->restingBox().translated(other->feet())))
            return greetEachOther(self, *other, world);
    }
    return nullptr;
}

} // namespace petyard::behaviours
