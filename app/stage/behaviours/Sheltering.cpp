#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {

/// Runs out of the rain, and stays out of it.
BehaviourPtr shelter(Actor& self, const Surroundings& world)
{
    if (world.lawn == nullptr || !world.lawn->isRaining() || !self.mayWalk(world))
        return nullptr;
    if (!world.lawn->isWetAt(self.feet()))
        return rest(false);
    const Footprint who = self.footprint(world);
    QList<QPointF> shelters = world.lawn->landmarks().shelters;
    shelters.removeIf([&](QPointF spot) { return !world.lawn->isFree(who, spot); });
    const auto nearest =
        std::ranges::min_element(shelters, {}, [&who](QPointF spot) { return distanceBetween(spot, who.feet); });
    if (nearest == shelters.end())
        return nullptr;
    return std::make_unique<Outing>(Outing::Plan{.goal = *nearest, .duration = 0, .hurries = true});
}

} // namespace petyard::behaviours
