#include "stage/behaviours/Flying.h"

namespace petyard::behaviours {
namespace {

/// A flight goes on from where it was after a stall, or a time out of sight.
constexpr Millis longestFlightStepMs = 100;
constexpr double slowestTumble = 900;
constexpr double tumbleMs = 620;
constexpr double hardestLanding = 2000;

/// Thrown, or without its footing.
class Falling final : public Flying {
public:
    explicit Falling(QPointF velocity) : m_velocity(velocity) {}

    Doing doing() const override { return Doing::Falling; }

    void begin(Actor& self, const Surroundings& world) override
    {
        self.body().play(clips::fall, world.now);
        m_last = world.now;
        if (distanceBetween(m_velocity, {}) >= slowestTumble)
            m_spin = m_velocity.x() < 0 ? -360 : 360;
    }

    Step step(Actor& self, const Surroundings& world) override
    {
        const Millis passed = std::min(world.now - std::exchange(m_last, world.now), longestFlightStepMs);
        const double seconds = static_cast<double>(passed) / 1000;
        if (BehaviourPtr caught =
                m_velocity.x() != 0 ? catchWall(self, world, self.feet() + m_velocity * seconds) : nullptr)
            return Step::over(std::move(caught));
        const Flight flight = world.ground.fly({self.feet(), self.restingBox(), {}}, m_velocity, seconds);
        const double strength = std::clamp(m_velocity.y() / hardestLanding, 0.0, 1.0);
        if (m_velocity.y() > 0 && flight.velocity.y() < 0 && !flight.hasLanded) {
            self.tell(events::Landed{strength});
            m_spin = 0;
        }
        self.body().feet = flight.feet;
        m_velocity = flight.velocity;
        tumble(self, world.now);
        if (!self.look().draws(clips::fall))
            holdJump(self, m_velocity.y());
        return flight.hasLanded ? Step::over(land(strength)) : Step::moving();
    }

private:
    /// Once round, and slowing, so that it is upright again to land.
    void tumble(Actor& self, Millis now) const
    {
        const double left = std::max(1 - static_cast<double>(now - self.body().clipSince) / tumbleMs, 0.0);
        self.body().touches.warp = {.tilt = qRound(m_spin * (1 - std::pow(left, 1.5))) % 360,
                                    .pivot = self.look().body().center()};
    }

    QPointF m_velocity;
    int m_spin = 0; ///< Degrees.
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
