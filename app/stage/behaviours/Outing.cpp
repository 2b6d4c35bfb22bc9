#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {

bool Outing::canGoOn(const Actor& self, const Surroundings& world) const
{
    const QPointF spot = m_plan.seat.value_or(m_plan.goal);
    return m_plan.isAsked || (self.mayWalk(world) && world.ground.inView({spot, self.restingBox(), {}}) == spot);
}

void Outing::begin(Actor& self, const Surroundings& world)
{
    m_isThere = false;
    m_walk.reset();
    m_path = self.body().stepDown ? QList<QPointF>() : world.ground.path(self.feet(), m_plan.goal);
}

Step Outing::step(Actor& self, const Surroundings& world)
{
    Body& body = self.body();
    if (!m_isThere) {
        if (!walkOn(self, world))
            return Step::moving();
        if (m_plan.seat && !body.stepDown) {
            body.stepDown = body.feet;
            return Step::pauseFor(hopTo(self, *m_plan.seat, land()));
        }
        m_isThere = true;
        body.play(m_plan.clip, world.now);
        if (m_plan.sight) {
            body.facesLeft = m_plan.sight->x() < body.feet.x();
            body.touches.gaze = self.sightTo(*m_plan.sight);
        }
        if (!m_until) {
            m_until = m_plan.duration == never ? never : world.now + m_plan.duration;
            reach(self, world);
        }
    }
    return world.now < endsAt() ? Step::until(std::min(endsAt(), stay(self, world))) : Step::over(finish(self, world));
}

void Outing::end(Actor& self)
{
    if (m_plan.isAsked)
        self.tell(events::PastimeChanged{});
}

bool Outing::walkOn(Actor& self, const Surroundings& world)
{
    if (world.manners.reducedMotion && !m_path.isEmpty())
        self.body().feet = std::exchange(m_path, {}).last();
    for (; !m_path.isEmpty(); m_path.removeFirst(), m_walk.reset()) {
        if (!m_walk)
            m_walk.emplace(self, m_path.first(), m_plan.hurries ? Walk::Pace::Hurried : Walk::Pace::Easy, world.now);
        if (!m_walk->arrives(self, world.now))
            return false;
    }
    return true;
}

bool feelsLikeOuting(const Actor& self, const Surroundings& world, const Outing::Plan& plan)
{
    constexpr int restsPerOuting = 11;
    if (!self.mayWalk(world) || world.lawn->isRaining() || world.random.bounded(restsPerOuting) != 0)
        return false;
    const Footprint who = self.footprint(world);
    return world.lawn->isFree(who, plan.goal) && world.lawn->isFree(who, plan.seat.value_or(plan.goal));
}

} // namespace petyard::behaviours
