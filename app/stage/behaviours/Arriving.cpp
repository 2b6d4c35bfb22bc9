#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

/// Comes on where it last stood, or at a free spot, and waves.
class Arriving final : public Behaviour {
public:
    Doing doing() const override { return Doing::Arriving; }

    Step step(Actor& self, const Surroundings& world) override
    {
        if (!self.returnToSpot())
            self.body().feet = world.ground.arrival(self.footprint(world), world.random);
        BehaviourPtr remedy = regainFooting(self, world);
        return Step::over(remedy && remedy->surface() == Surface::Air ? std::move(remedy) : gesture(clips::waving));
    }
};

} // namespace

BehaviourPtr arrive()
{
    return std::make_unique<Arriving>();
}

} // namespace petyard::behaviours
