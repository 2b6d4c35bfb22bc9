#include "stage/behaviours/Outing.h"

#include "core/Text.h"

namespace petyard::behaviours {
namespace {

class Coming final : public Outing {
public:
    using Outing::Outing;

protected:
    BehaviourPtr finish(Actor& /*self*/, const Surroundings& /*world*/) override { return gesture(clips::waving, 2); }
};

} // namespace

/// Comes to the pointer, or into the middle if that is not known, and waves.
Result<Asked> askToCome(Actor& self, const Surroundings& world, const QString& /*name*/)
{
    const Footprint who = self.footprint(world);
    const auto asked = [&](BehaviourPtr behaviour, QPointF goal) {
        return Asked{std::move(behaviour), self.look().choose(clips::run, goal.x() <= who.feet.x()).clip->name};
    };
    if (world.lawn != nullptr) {
        const QPointF wish = world.pointer ? world.pointer->position : world.lawn->view().center();
        // A pointer near the top would draw its head out of view.
        const QPointF goal = world.lawn->bestSpotNear(who, keptInside(who.at(wish), world.lawn->view()));
        return asked(std::make_unique<Coming>(Outing::Plan{.goal = goal, .duration = 0, .isAsked = true}), goal);
    }
    const QPointF middle = world.ground.wallsAround(who).value_or(QRectF()).center();
    const std::optional<Route> route = world.ground.approach(who, world.pointer ? world.pointer->position : middle);
    if (!route || !self.mayWalk(world))
        return Error{Text::tr("%1 has been told to stay, or has no way there.").arg(self.name())};
    return asked(runTo(route->goal, gesture(clips::waving, 2)), route->goal);
}

} // namespace petyard::behaviours
