#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

constexpr Millis pointerRememberedMs = 20'000;

BehaviourPtr settleOnEdge(Actor& self, const Surroundings& world)
{
    return self.surface() == Surface::Ledge && world.random.bounded(2) == 0 ? perchAWhile(self, world) : nullptr;
}

enum class Resolve { OwnIdea, Firm };

/// A straight walk, perhaps with a leap at its end.
class Strolling final : public Behaviour {
public:
    Strolling(const Route& route, Pace pace, Resolve resolve, BehaviourPtr then)
        : m_route(route), m_pace(pace), m_resolve(resolve), m_then(std::move(then))
    {
    }

    Doing doing() const override { return Doing::Walking; }
    bool givesWay() const override { return m_resolve == Resolve::OwnIdea; }
    std::optional<QPointF> destination() const override { return m_route.leap ? m_route.leap->landing : m_route.goal; }

    bool canGoOn(const Actor& self, const Surroundings& world) const override
    {
        const Footprint who = self.footprint(world);
        return self.mayWalk(world) && world.ground.landing(who.at(m_route.goal)) == m_route.goal;
    }

    void ride(QPointF distance) override
    {
        m_route = {m_route.goal + distance, {}};
        if (m_walk)
            m_walk->shift(distance);
    }

    void begin(Actor& self, const Surroundings& world) override
    {
        m_hasGround = !world.ground.hasGravity() ||
                      world.ground.leadsStraightTo({self.feet(), self.restingBox(), {}}, m_route.goal);
        m_walk.emplace(self, m_route.goal, m_pace, world.now);
    }

    Step step(Actor& self, const Surroundings& world) override
    {
        // A way that was planned ahead may have lost its ground, and nobody walks in the air.
        if (!m_hasGround)
            return Step::over();
        // Nobody can read a bubble that walks away, and a friend who stops for the pointer is easy to click.
        const std::optional<QPointF> sight = self.sightToPointer(world);
        if (givesWay() && (self.isSpeaking() || (sight && distanceBetween(*sight, {}) < pointsPerSize * self.scale())))
            return Step::over(rest(false));
        if (!m_walk->arrives(self, world.now))
            return Step::moving();
        if (m_route.leap)
            return Step::over(leap(*m_route.leap, land(0, decide(settleOnEdge))));
        return Step::over(std::move(m_then));
    }

private:
    Route m_route;
    Pace m_pace;
    Resolve m_resolve;
    BehaviourPtr m_then;
    std::optional<Walk> m_walk;
    bool m_hasGround = true;
};

Footprint strollersFootprint(const Actor& self, const Surroundings& world)
{
    // One who never stops stands in front of nobody.
    const bool neverStops = world.manners.liveliness == Liveliness::Tireless && world.ground.hasGravity();
    return neverStops ? Footprint{self.feet(), self.restingBox(), {}} : self.footprint(world);
}

} // namespace

BehaviourPtr approachPointer(Actor& self, const Surroundings& world)
{
    if (self.level() < 3 || !self.mayWalk(world) || !world.pointer ||
        world.now - world.pointer->movedAt >= pointerRememberedMs)
        return nullptr;
    const Footprint who = strollersFootprint(self, world);
    const std::optional<Route> route = world.ground.approach(who, world.pointer->position);
    const double way = route ? distanceBetween(route->goal, who.feet) : 0;
    // The closer it is, the more often it comes, and from the fourth level it stays.
    const bool comes = route && way > who.body.width() && way < world.ground.sightRange() &&
                       world.random.bounded(7) < self.level() - 1;
    return comes ? goTo(route->goal, Pace::Easy, self.level() >= 4 ? decide(perchAWhile) : nullptr) : nullptr;
}

BehaviourPtr stroll(Actor& self, const Surroundings& world)
{
    if (!self.mayWalk(world) || self.sightToPointer(world))
        return nullptr;
    const std::optional<Route> route = world.ground.stroll(strollersFootprint(self, world), world.random);
    return route ? std::make_unique<Strolling>(*route, Pace::Easy, Resolve::OwnIdea, decide(greetNeighbour)) : nullptr;
}

Pace paceTo(const Actor& self, QPointF goal)
{
    constexpr Millis longestEasyWayMs = 8000;
    return Walk::timeFor(self, goal, Pace::Easy) > longestEasyWayMs ? Pace::Hurried : Pace::Easy;
}

BehaviourPtr goTo(QPointF goal, Pace pace, BehaviourPtr then)
{
    return std::make_unique<Strolling>(Route{goal, {}}, pace, Resolve::OwnIdea, std::move(then));
}

BehaviourPtr stepTo(QPointF goal, BehaviourPtr then)
{
    return std::make_unique<Strolling>(Route{goal, {}}, Pace::Easy, Resolve::Firm, std::move(then));
}

BehaviourPtr runTo(QPointF goal, BehaviourPtr then)
{
    return std::make_unique<Strolling>(Route{goal, {}}, Pace::Hurried, Resolve::Firm, std::move(then));
}

} // namespace petyard::behaviours
