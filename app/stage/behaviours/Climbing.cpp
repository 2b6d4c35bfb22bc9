#include "stage/behaviours/List.h"

#include "core/Text.h"
#include "stage/Walk.h"

namespace petyard::behaviours {
namespace {

constexpr Millis clingingMs = 7000;

/// Runs to the nearer side of the screen and goes up it, or leaps to its top and goes along. Then it drops.
class Climbing final : public Behaviour {
public:
    explicit Climbing(Surface goal) : m_goal(goal) {}

    Doing doing() const override { return m_phase == Phase::Clinging ? Doing::Busy : Doing::Walking; }
    Surface surface() const override { return m_phase == Phase::Clinging ? m_goal : Surface::Floor; }
    bool resumes() const override { return true; }

    bool canGoOn(const Actor& self, const Surroundings& world) const override
    {
        return self.mayWalk(world) && world.manners.climb &&
               (m_phase != Phase::Clinging || world.ground.wallsAround(self.footprint(world)) == m_walls);
    }

    Step step(Actor& self, const Surroundings& world) override
    {
        if (m_phase == Phase::Clinging)
            return cling(self, world);
        const Footprint who{self.feet(), self.restingBox(), {}};
        m_walls = world.ground.wallsAround(who).value_or(QRectF());
        m_isLeft = who.feet.x() < m_walls.center().x();
        const double wall = m_isLeft ? m_walls.left() : m_walls.right();
        if (std::exchange(m_phase, Phase::Leaping) == Phase::Running && m_goal == Surface::Wall) {
            if (const std::optional<Route> route = world.ground.approach(who, {wall, who.feet.y()}))
                return Step::pauseFor(runTo(route->goal));
        }
        m_phase = Phase::Clinging;
        const QPointF wish =
            m_goal == Surface::Wall ? QPointF(wall, who.feet.y() - 30) : QPointF(who.feet.x(), m_walls.top());
        m_start = keptInside(who.at(wish), m_walls);
        const double top = std::max(m_start.y() - 20, m_walls.top() - who.body.top());
        return Step::pauseFor(leap({{(who.feet.x() + m_start.x()) / 2, top}, m_start}, {}));
    }

private:
    enum class Phase { Running, Leaping, Clinging };

    Step cling(Actor& self, const Surroundings& world)
    {
        Body& body = self.body();
        const QRectF box = self.restingBox();
        const bool isWall = m_goal == Surface::Wall;
        body.facesLeft = isWall == m_isLeft;
        body.keepPlaying(isWall ? clips::climb : clips::hang, world.now);
        const Millis passed = world.now - body.clipSince;
        const double way = Walk::speedOf(self, Walk::Pace::Easy) * static_cast<double>(passed) / 1000;
        const double side = body.facesLeft ? -1 : 1;
        body.feet = keptInside({m_start + (isWall ? QPointF(0, -way) : QPointF(side * way, 0)), box, {}}, m_walls);
        if (self.look().choose(body.clip).clip->hasOwnAnchor)
            body.touches.anchorOffset =
                isWall ? QPointF(side * box.width() / 2, box.center().y()) : QPointF(0, box.top());
        return passed < clingingMs ? Step::moving() : Step::over(fall({}));
    }

    Surface m_goal;
    Phase m_phase = Phase::Running;
    QRectF m_walls;
    bool m_isLeft = false;
    QPointF m_start;
};

} // namespace

Result<Asked> askToClimb(Actor& self, const Surroundings& world, const QString& name)
{
    if (!self.look().draws(name))
        return Error{Text::tr("%1 cannot do that: the pet has no \"%2\" clip.").arg(self.name(), name)};
    if (!world.ground.hasGravity())
        return Error{Text::tr("%1 has nothing to climb in the yard.").arg(self.name())};
    if (!self.mayWalk(world) || !world.manners.climb)
        return Error{Text::tr("%1 has been told to stay, or not to climb.").arg(self.name())};
    return Asked{std::make_unique<Climbing>(name == clips::hang ? Surface::Ceiling : Surface::Wall), name};
}

} // namespace petyard::behaviours
