#include "stage/behaviours/List.h"

#include "stage/Whims.h"

namespace petyard::behaviours {
namespace {

constexpr double farthestWall = 900;

/// Stands with its back to a wall.
class Leaning final : public Behaviour {
public:
    explicit Leaning(const Wall& wall) : m_wall(wall) {}

    Doing doing() const override { return Doing::Resting; }
    bool givesWay() const override { return true; }

    bool canGoOn(const Actor& self, const Surroundings& world) const override
    {
        return world.ground.walls({self.feet(), self.restingBox(), {}}).contains(m_wall);
    }

    void begin(Actor& self, const Surroundings& world) override
    {
        Body& body = self.body();
        body.facesLeft = !m_wall.isOnLeft;
        body.play(clips::lean, world.now);
        if (self.look().choose(clips::lean).clip->hasOwnAnchor)
            body.touches.anchorOffset = {m_wall.corner.x() - m_wall.x, 0};
        m_until = canGoOn(self, world) && self.feet().x() == m_wall.x ? world.now + world.random.bounded(12'000, 30'000)
                                                                      : world.now;
    }

    Step step(Actor& self, const Surroundings& world) override
    {
        if (BehaviourPtr aside = stepAside(self, world))
            return Step::over(std::move(aside));
        return world.now < m_until ? Step::until(m_until) : Step::over();
    }

private:
    Wall m_wall;
    Millis m_until = never;
};

} // namespace

BehaviourPtr lean(Actor& self, const Surroundings& world)
{
    if (!self.mayWalk(world) || !self.look().draws(clips::lean) || !feelsLike(Whim::Lean, self, world))
        return nullptr;
    const Footprint who = self.footprint(world);
    for (const Wall& wall : world.ground.walls(who)) {
        const QPointF spot(wall.x, who.feet.y());
        if (spot.y() >= wall.top && spot.y() <= wall.bottom && distanceBetween(spot, who.feet) < farthestWall &&
            isFreeToWalkTo(world.ground, who, spot))
            return goTo(spot, Pace::Easy, std::make_unique<Leaning>(wall));
    }
    return nullptr;
}

} // namespace petyard::behaviours
