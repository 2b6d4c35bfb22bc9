#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {
namespace {

/// Gives up its place on a full lawn.
class GoingIndoors final : public Outing {
public:
    using Outing::Outing;

protected:
    void reach(Actor& self, const Surroundings& /*world*/) override { self.tell(events::WentIndoors{}); }
};

} // namespace

BehaviourPtr goIndoors(const Surroundings& world)
{
    return std::make_unique<GoingIndoors>(Outing::Plan{.goal = world.lawn->landmarks().door, .duration = 0});
}

} // namespace petyard::behaviours
