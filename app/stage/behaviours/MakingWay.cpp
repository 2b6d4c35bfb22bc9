#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

/// Sits where it is, for as long as the user types.
class KeepingAside final : public Behaviour {
public:
    Doing doing() const override { return Doing::Resting; }
    bool givesWay() const override { return true; }

    void begin(Actor& self, const Surroundings& world) override { self.body().keepPlaying(clips::sit, world.now); }
    Step step(Actor& /*self*/, const Surroundings& world) override
    {
        return world.typedIn ? Step::until(never) : Step::over();
    }
};

/// Beside the window if there is room, and else at the far right, where lines of text seldom reach.
QPointF spotOutOfTheWay(const Actor& self, const Surroundings& world, const QRectF& window)
{
    const Footprint who = self.footprint(world, clips::sit);
    const double half = self.spaceFor(clips::sit).width() / 2 + 2;
    std::array beside{window.left() - half, window.right() + half};
    std::ranges::sort(beside, {}, [&who](double x) { return std::abs(x - who.feet.x()); });
    for (const double x : beside) {
        const QPointF spot = world.ground.roomNear(who.at({x, who.feet.y()}));
        if (world.ground.leadsStraightTo(who, spot) && !window.intersects(who.body.translated(spot)))
            return spot;
    }
    const QPointF corner =
        world.ground.roomNear(who.at(world.ground.inView(who.at({window.right() - half, who.feet.y()}))));
    return world.ground.leadsStraightTo(who, corner) && corner.x() > who.feet.x() + half ? corner : who.feet;
}

} // namespace

BehaviourPtr makeWay(Actor& self, const Surroundings& world)
{
    if (!world.typedIn || !self.isInTheWay(world) || !self.mayWalk(world) || !self.isOnItsFeet() ||
        self.body().stepDown)
        return nullptr;
    const QPointF spot = spotOutOfTheWay(self, world, *world.typedIn);
    return spot == self.feet() ? nullptr : runTo(spot);
}

BehaviourPtr keepAside(Actor& self, const Surroundings& world)
{
    const double reach = 2 * self.restingBox().width();
    const bool isNear = world.typedIn && world.typedIn->adjusted(-reach, 0, reach, 1).contains(self.feet());
    return isNear ? std::make_unique<KeepingAside>() : nullptr;
}

} // namespace petyard::behaviours
