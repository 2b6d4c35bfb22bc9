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

    Step step(Actor& /*self*/, const Surroundings& world) override
    {
        return world.now < m_until ? Step::until(m_until) : Step::over(std::move(m_then));
    }

private:
    QString m_clip;
    int m_loops;
    Millis m_shortest;
    BehaviourPtr m_then;
    Millis m_until = never;
};

} // namespace

BehaviourPtr gesture(const QString& clip, int loops, Millis shortest, BehaviourPtr then)
{
    return std::make_unique<Gesture>(clip, loops, shortest, std::move(then));
}

} // namespace petyard::behaviours
