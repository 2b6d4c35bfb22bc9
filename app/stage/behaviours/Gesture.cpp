#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

class Gesture final : public Behaviour {
public:
    Gesture(const QString& clip, int loops, Millis shortest, BehaviourPtr then)
        : m_clip(clip), m_loops(loops), m_shortest(shortest), m_then(std::move(then))
    {
    }

    Doing doing() const override { return Doing::Performing; }
    bool suitsSeat(QPointF /*seat*/) const override { return true; }

    void begin(Actor& self, const Surroundings& world) override
    {
        self.body().play(m_clip, world.now);
        const Clip& clip = *self.look().choose(m_clip, self.body().facesLeft).clip;
        const Millis once = clip.duration();
        m_until = world.now + once * (clip.loops ? std::max<Millis>(m_loops, (m_shortest + once - 1) / once) : 1);
    }

    Step step(Actor& self, const Surroundings& world) override
    {
        if (world.now >= m_until)
            return Step::over(std::move(m_then));
        return travels(self, world) ? Step::moving() : Step::until(m_until);
    }

private:
    /// A clip with a speed, such as a crawl, goes along as far as there is ground.
    bool travels(Actor& self, const Surroundings& world)
    {
        Body& body = self.body();
        const Clip& clip = *self.look().choose(m_clip, body.facesLeft).clip;
        if (clip.speed() == 0 || !self.mayWalk(world) || body.stepDown || body.lift != 0)
            return false;
        const double travelled = clip.travelled(world.now - body.clipSince) * self.scale();
        const double way = (travelled - std::exchange(m_travelled, travelled)) * (body.facesLeft ? -1 : 1);
        const Footprint there{body.feet + QPointF(way, 0), self.restingBox(), {}};
        if (world.ground.landing(there) == there.feet && world.ground.inView(there) == there.feet)
            body.feet = there.feet;
        return true;
    }

    QString m_clip;
    int m_loops;
    Millis m_shortest;
    BehaviourPtr m_then;
    Millis m_until = never;
    double m_travelled = 0;
};

} // namespace

BehaviourPtr gesture(const QString& clip, int loops, Millis shortest, BehaviourPtr then)
{
    return std::make_unique<Gesture>(clip, loops, shortest, std::move(then));
}

} // namespace petyard::behaviours
