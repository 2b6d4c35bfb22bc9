#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {
namespace {

/// Goes in by the door at night, and stays until the morning, a knock, or anything that is asked of it.
class SleepingIndoors final : public Outing {
public:
    using Outing::Outing;

    Doing doing() const override { return isThere() ? Doing::Dozing : Doing::Walking; }
    bool resumes() const override { return false; }
    bool canGoOn(const Actor& self, const Surroundings& world) const override
    {
        return world.isNight && Outing::canGoOn(self, world);
    }

protected:
    Millis stay(Actor& self, const Surroundings& /*world*/) override
    {
        self.body().touches = {.heldFrame = 0, .isIndoors = true};
        return never;
    }
};

} // namespace

BehaviourPtr goToBed(Actor& self, const Surroundings& world)
{
    // The sleepy drop off where they are, which leaves someone to look at.
    if (world.lawn == nullptr || !world.isBedtime || self.isSpeaking() || !self.mayWalk(world) ||
        self.temper() == Temper::Sleepy)
        return nullptr;
    const QPointF door = world.lawn->landmarks().door;
    return world.lawn->inView({door, self.restingBox(), {}}) == door
               ? std::make_unique<SleepingIndoors>(Outing::Plan{.goal = door})
               : nullptr;
}

} // namespace petyard::behaviours
