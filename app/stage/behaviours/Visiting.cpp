#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {

/// Goes to look at the pond or at the flowers.
BehaviourPtr visit(Actor& self, const Surroundings& world)
{
    if (world.lawn == nullptr)
        return nullptr;
    const Landmarks& at = world.lawn->landmarks();
    const Millis stay = world.random.bounded(6000, 12'000);
    for (const Outing::Plan& plan :
         {Outing::Plan{at.jetty.step, at.jetty.seat, at.pond.center(), clips::perch, stay},
          Outing::Plan{at.bed, {}, at.plots.value(at.plots.size() - 1), clips::idle, stay}}) {
        if (feelsLikeOuting(self, world, plan))
            return std::make_unique<Outing>(plan);
    }
    return nullptr;
}

} // namespace petyard::behaviours
