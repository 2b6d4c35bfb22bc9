#include "stage/behaviours/List.h"

namespace petyard::behaviours {

BehaviourPtr enjoyPat(Actor& self, const Surroundings& world)
{
    self.body().cheeredAt = world.now;
    if (self.look().draws(clips::petted))
        return gesture(clips::petted, 1, 1200);
    if (self.isDevoted())
        return gesture(clips::review, 2);
    return ++self.memory().pats % 2 == 0 ? gesture(clips::jumping) : gesture(clips::waving, 2);
}

BehaviourPtr rejoice(Actor& self, const Surroundings& world)
{
    self.body().cheeredAt = world.now;
    return gesture(clips::dance);
}

BehaviourPtr rejoiceUnasked(Actor& self, const Surroundings& world)
{
    constexpr int restsPerJoy = 6;
    return self.level() >= 4 && world.random.bounded(restsPerJoy) == 0 ? rejoice(self, world) : nullptr;
}

} // namespace petyard::behaviours
