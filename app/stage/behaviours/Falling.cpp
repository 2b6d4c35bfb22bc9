#include "stage/behaviours/Flying.h"

namespace petyard::behaviours {
namespace {

/// A flight goes on from where it was after a stall, or a time out of sight.
constexpr Millis longestFlightStepMs = 100;

/// Thrown, or without its footing.
class Falling final : public Flying {
public:
    explicit Falling(QPointF velocity) : m_velocity(velocity) {}

    Doing doing() const override { return Doing::Falling; }

    void begin(Actor& self, const Surroundings& world) override
    {
        self.body().play(clips::fall, world.now);
        m_last = world.now;
    }

    Step step(Actor& self, const Surroundings& world) override
    {
        const Millis passed = std::min(world.now - std::exchange(m_last, world.now), longestFlightStepMs);
        const Flight flight =
            world.ground.fly({self.feet(), self.restingBox(), {}}, m_velocity, static_cast<double>(passed) / 1000);
        self.body().feet = flight.feet;
        m_velocity = flight.velocity;
        if (!self.look().draws(clips::fall))
            holdJump(self, m_velocity.y());
        return flight.hasLanded ? Step::over(land()) : Step::moving();
    }

private:
    QPointF m_velocity;
    Millis m_last = 0;
};

} // namespace

BehaviourPtr fall(QPointF velocity)
{
    return std::make_unique<Falling>(velocity);
}

BehaviourPtr regainFooting(Actor& self, const Surroundings& world)
{
    const Ground& ground = world.ground;
    // A way around the pond may graze its bank, and a seat is no grass.
    if (self.body().stepDown || (self.isOnOuting() && !ground.hasGravity()))
        return nullptr;
    const Footprint who = self.footprint(world);
    const QPointF footing = self.staysPut(world) ? ground.inView(who) : ground.landing(who);
    if (footing == who.feet)
        return nullptr;
    if (ground.hasGravity() && self.mayWalk(world) && ground.inView(who) == who.feet)
        return fall({});
    self.body().feet = ground.roomNear(who.at(footing));
    return rest();
}

} // namespace petyard::behaviours
