#include "stage/behaviours/Clinging.h"

#include "core/Text.h"
#include "stage/Whims.h"

namespace petyard::behaviours {
namespace {

/// In body heights and widths.
constexpr double shortestClimb = 1.5;
constexpr double widestLeapToWall = 3;
/// A wall that has moved farther during the leap is missed.
constexpr double reachOfArms = 40;

/// A leap that keeps under the top of the screen.
BehaviourPtr leapBelowCeiling(const Actor& self, const Surroundings& world, QPointF spot, BehaviourPtr then)
{
    const Footprint who{self.feet(), self.restingBox(), {}};
    const double ceiling = world.ground.wallsAround(who).value_or(QRectF()).top() - who.body.top();
    const double top = std::max(std::min(who.feet.y(), spot.y()) - 24, ceiling);
    return leap({{(who.feet.x() + spot.x()) / 2, top}, spot}, std::move(then));
}

/// Goes up a wall, and from its top onto the title bar or along the ceiling.
class Climbing final : public Clinging {
public:
    Climbing(const Wall& wall, bool isAsked) : Clinging(clips::climb, isAsked), m_wall(wall) {}

    Surface surface() const override { return Surface::Wall; }

protected:
    Step advance(Actor& self, const Surroundings& world, double way) override
    {
        if (!keepsHold(self, world))
            return Step::over(fall({}));
        Body& body = self.body();
        const QRectF box = self.restingBox();
        body.facesLeft = m_wall.isOnLeft;
        body.feet.setY(std::max(body.feet.y() - way, m_wall.top));
        if (self.look().choose(clips::climb).clip->hasOwnAnchor)
            body.touches.anchorOffset = {m_wall.isOnLeft ? box.left() : box.right(), box.center().y()};

        m_climbed += way;
        const bool leadsNowhere = m_wall.reachesCeiling && !self.look().draws(clips::hang);
        const bool goesOn = body.feet.y() > m_wall.top && (!leadsNowhere || m_climbed < 2.5 * box.height());
        return goesOn ? Step::moving() : Step::over(leave(self, world));
    }

private:
    /// Goes along with a window that has moved. False if the wall has gone.
    bool keepsHold(Actor& self, const Surroundings& world)
    {
        QList<Wall> walls = world.ground.walls({self.feet(), self.restingBox(), {}});
        walls.removeIf([this](const Wall& wall) {
            return wall.window != m_wall.window || wall.isOnLeft != m_wall.isOnLeft ||
                   ((wall.window == 0 || m_climbed == 0) && distanceBetween(wall.corner, m_wall.corner) > reachOfArms);
        });
        for (const Wall& wall : std::as_const(walls)) {
            const double y = self.feet().y() + wall.corner.y() - m_wall.corner.y();
            if (y >= wall.top - 0.5 && y <= wall.bottom + 0.5) {
                m_wall = wall;
                self.body().feet = {wall.x, y};
                return true;
            }
        }
        return false;
    }

    BehaviourPtr leave(Actor& self, const Surroundings& world) const
    {
        const double away = m_wall.isOnLeft ? 1 : -1;
        if (m_wall.reachesCeiling && self.look().draws(clips::hang))
            return hang(!m_wall.isOnLeft, isAsked());
        const Footprint who = self.footprint(world);
        const QPointF onTop = m_wall.corner - QPointF(away * 0.7 * who.body.width(), 0);
        if (m_wall.window != 0 && world.ground.landing(who.at(onTop)) == onTop)
            return leapBelowCeiling(self, world, onTop, land(0, decide(perchAWhile)));
        return fall({away * 160, -200});
    }

    Wall m_wall;
    double m_climbed = 0;
};

/// Where to leap at a wall from, and where to take hold of it.
struct Ascent {
    Wall wall;
    QPointF takeOff;
    QPointF grip;
};

QList<Ascent> ascentsFor(const Actor& self, const Surroundings& world)
{
    const Ground& ground = world.ground;
    const Footprint who{self.feet(), self.restingBox(), {}};
    const QList<Actor*> others = world.neighbours();
    QList<Ascent> ascents;
    for (const Wall& wall : ground.walls(who)) {
        const auto isOnIt = [&wall](const Actor* other) {
            return other->surface() == Surface::Wall && std::abs(other->feet().x() - wall.x) < other->size();
        };
        const std::optional<Route> route = ground.approach(who, {wall.x, who.feet.y()});
        if (!route || std::ranges::any_of(others, isOnIt))
            continue;
        const QPointF grip(wall.x, std::min(who.feet.y() - 0.4 * who.body.height(), wall.bottom));
        if (grip.y() - wall.top >= shortestClimb * who.body.height() &&
            std::abs(route->goal.x() - grip.x()) <= widestLeapToWall * who.body.width() &&
            ground.wallsAround(who.at(route->goal)) == ground.wallsAround(who.at(grip)))
            ascents.append({wall, route->goal, grip});
    }
    std::ranges::sort(ascents, {}, [&who](const Ascent& ascent) { return distanceBetween(ascent.takeOff, who.feet); });
    return ascents;
}

BehaviourPtr leapAt(const Ascent& ascent, bool isAsked)
{
    return decide([ascent, isAsked](Actor& self, const Surroundings& world) {
        // Its own window may have carried it off on the way.
        const bool isThere = distanceBetween(self.feet(), ascent.takeOff) < reachOfArms;
        return isThere ? leapBelowCeiling(self, world, ascent.grip, std::make_unique<Climbing>(ascent.wall, isAsked))
                       : nullptr;
    });
}

BehaviourPtr runToNearestWall(Actor& self, const Surroundings& world)
{
    const QList<Ascent> ascents = ascentsFor(self, world);
    return ascents.isEmpty() ? nullptr : runTo(ascents.first().takeOff, leapAt(ascents.first(), true));
}

BehaviourPtr leapToCeiling(Actor& self, const Surroundings& world)
{
    const Footprint who{self.feet(), self.restingBox(), {}};
    const QRectF area = world.ground.wallsAround(who).value_or(QRectF());
    const QPointF spot = keptInside(who.at({who.feet.x(), area.top()}), area);
    return leapBelowCeiling(self, world, spot, hang(spot.x() > area.center().x(), true));
}

} // namespace

BehaviourPtr climb(Actor& self, const Surroundings& world)
{
    if (!mayClimb(self, world) || !self.look().draws(clips::climb) || !feelsLike(Whim::Climb, self, world))
        return nullptr;
    const QList<Ascent> ascents = ascentsFor(self, world);
    if (ascents.isEmpty())
        return nullptr;
    // One who has not been to the ceiling yet wants to see it.
    const auto highest = std::ranges::find_if(ascents, [](const Ascent& each) { return each.wall.reachesCeiling; });
    const bool aimsHigh = highest != ascents.end() && self.look().draws(clips::hang) && !self.notes().hasHung;
    const Ascent& ascent = aimsHigh ? *highest : ascents[world.random.bounded(ascents.size())];
    return goTo(ascent.takeOff, paceTo(self, ascent.takeOff), leapAt(ascent, false));
}

BehaviourPtr catchWall(Actor& self, const Surroundings& world, QPointF wanted)
{
    if (!mayClimb(self, world) || !self.look().draws(clips::climb) || self.isAwaited())
        return nullptr;
    const QPointF feet = self.feet();
    for (const Wall& wall : world.ground.walls({feet, self.restingBox(), {}})) {
        const bool reaches =
            wall.isOnLeft ? feet.x() > wall.x && wanted.x() <= wall.x : feet.x() < wall.x && wanted.x() >= wall.x;
        if (reaches && feet.y() >= wall.top && feet.y() < wall.bottom - self.restingBox().height() / 2 &&
            world.random.bounded(3) != 0)
            return std::make_unique<Climbing>(wall, false);
    }
    return nullptr;
}

Result<Asked> askToClimb(Actor& self, const Surroundings& world, const QString& name)
{
    if (!self.look().draws(name))
        return Error{Text::tr("%1 cannot do that: the pet has no \"%2\" clip.").arg(self.name(), name)};
    if (!world.ground.hasGravity())
        return Error{Text::tr("%1 has nothing to climb in the yard.").arg(self.name())};
    if (!mayClimb(self, world))
        return Error{Text::tr("%1 has been told to stay, or not to climb.").arg(self.name())};
    if (name == clips::climb && world.ground.isShown() && self.isOnItsFeet() && ascentsFor(self, world).isEmpty())
        return Error{Text::tr("%1 has no wall within reach.").arg(self.name())};
    // Planned when it begins, since one who is aloft comes down first.
    return Asked{decide(name == clips::hang ? leapToCeiling : runToNearestWall), name};
}

} // namespace petyard::behaviours
