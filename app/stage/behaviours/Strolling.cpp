#include "stage/behaviours/List.h"

#include "stage/Walk.h"

namespace petyard::behaviours {
namespace {

constexpr Millis pointerRememberedMs = 20'000;

/// A straight walk, perhaps with a leap at its end. At an easy pace it is the friend's own idea.
class Strolling final : public Behaviour {
public:
    explicit Strolling(const Route& route, Walk::Pace pace = Walk::Pace::Easy, BehaviourPtr then = {})
        : m_route(route), m_pace(pace), m_then(std::move(then))
    {
    }

    Doing doing() const override { return Doing::Walking; }
    bool givesWay() const override { return m_pace == Walk::Pace::Easy; }
    std::optional<QPointF> destination() const override { return m_route.leap ? m_route.leap->landing : m_route.goal; }

    bool canGoOn(const Actor& self, const Surroundings& world) const override
    {
        return self.mayWalk(world) && world.ground.landing(self.footprint(world).at(m_route.goal)) == m_route.goal;
    }

    void ride(QPointF distance) override
    {
        m_route = {m_route.goal + distance, {}};
        if (m_walk)
            m_walk->shift(distance);
    }

    void begin(Actor& self, const Surroundings& world) override
    {
        m_walk.emplace(self, m_route.goal, m_pace, world.now);
    }

    Step step(Actor& self, const Surroundings& world) override
    {
        // Nobody can read a bubble that walks away, and a friend who stops for the pointer is easy to click.
        const std::optional<QPointF> sight = self.sightToPointer(world);
        if (givesWay() && (self.isSpeaking() || (sight && distanceBetween(*sight, {}) < pointsPerSize * self.scale())))
            return Step::over(rest(false));
        if (!m_walk->arrives(self, world.now))
            return Step::moving();
        if (m_route.leap)
            return Step::over(leap(*m_route.leap, land()));
        return Step::over(givesWay() ? greetNeighbour(self, world) : std::move(m_then));
    }

private:
    Route m_route;
    Walk::Pace m_pace;
    BehaviourPtr m_then;
    std::optional<Walk> m_walk;
};

Footprint strollersFootprint(const Actor& self, const Surroundings& world)
{
    // One who never stops stands in front of nobody.
    const bool neverStops = world.manners.liveliness == Liveliness::Tireless && world.ground.hasGravity();
    return neverStops ? Footprint{self.feet(), self.restingBox(), {}} : self.footprint(world);
}

} // namespace

BehaviourPtr makeRoom(Actor& self, const Surroundings& world)
{
    const QPointF room = self.mayWalk(world) ? world.ground.roomNear(strollersFootprint(self, world)) : self.feet();
    return room != self.feet() ? std::make_unique<Strolling>(Route{room, {}}) : nullptr;
}

BehaviourPtr approachPointer(Actor& self, const Surroundings& world)
{
    if (self.level() < 3 || !self.mayWalk(world) || !world.pointer ||
        world.now - world.pointer->movedAt >= pointerRememberedMs)
        return nullptr;
    const Footprint who = strollersFootprint(self, world);
    const std::optional<Route> route = world.ground.approach(who, world.pointer->position);
    const double way = route ? distanceBetween(route->goal, who.feet) : 0;
    const bool comes =
        route && way > who.body.width() && way < world.ground.sightRange() && world.random.bounded(2) == 0;
    return comes ? std::make_unique<Strolling>(*route) : nullptr;
}

BehaviourPtr stroll(Actor& self, const Surroundings& world)
{
    if (!self.mayWalk(world) || self.sightToPointer(world))
        return nullptr;
    const std::optional<Route> route = world.ground.stroll(strollersFootprint(self, world), world.random);
    return route ? std::make_unique<Strolling>(*route) : nullptr;
}

BehaviourPtr runTo(QPointF goal, BehaviourPtr then)
{
    return std::make_unique<Strolling>(Route{goal, {}}, Walk::Pace::Hurried, std::move(then));
}

} // namespace petyard::behaviours
