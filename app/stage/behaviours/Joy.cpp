#include "stage/behaviours/List.h"

#include "stage/Whims.h"

namespace petyard::behaviours {

BehaviourPtr enjoyPat(Actor& self, const Surroundings& world)
{
    self.body().cheeredAt = world.now;
    if (self.look().draws(clips::petted))
        return gesture(clips::petted, 1, 1200);
    if (self.isDevoted())
        return gesture(clips::review, 2);
    return ++self.notes().pats % 2 == 0 ? gesture(clips::jumping) : gesture(clips::waving, 2);
}

BehaviourPtr rejoice(Actor& self, const Surroundings& world)
{
    self.body().cheeredAt = world.now;
    return gesture(clips::dance, 1, self.look().draws(clips::dance) ? 2000 : 0);
}

BehaviourPtr welcomeBack(Actor& self, const Surroundings& world)
{
    if (self.level() >= 3 && self.mayWalk(world) && world.pointer) {
        if (const std::optional<Route> route = world.ground.approach(self.footprint(world), world.pointer->position))
            return goTo(route->goal, Pace::Hurried, decide(rejoice));
    }
    return rejoice(self, world);
}

BehaviourPtr rejoiceUnasked(Actor& self, const Surroundings& world)
{
    constexpr int restsPerJoy = 6;
    if (self.level() >= 4 && world.random.bounded(restsPerJoy) == 0)
        return rejoice(self, world);
    return self.mayWalk(world) && feelsLike(Whim::Dance, self, world) ? gesture(clips::dance, 1, 2000) : nullptr;
}

} // namespace petyard::behaviours
