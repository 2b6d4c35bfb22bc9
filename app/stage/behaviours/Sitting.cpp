#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

/// Sits or lies where it is.
class Sitting final : public Behaviour {
public:
    Sitting(const QString& clip, Millis duration, bool isAsked) : m_clip(clip), m_duration(duration), m_isAsked(isAsked)
    {
    }

    Doing doing() const override { return Doing::Performing; }
    bool givesWay() const override { return !m_isAsked; }

    void begin(Actor& self, const Surroundings& world) override { self.body().play(m_clip, world.now); }

    Step step(Actor& self, const Surroundings& world) override
    {
        const Millis until = self.body().clipSince + m_duration;
        return world.now < until ? Step::until(until) : Step::over();
    }

private:
    QString m_clip;
    Millis m_duration;
    bool m_isAsked;
};

/// On a title bar, to sit is to perch.
QString seatedClip(const Actor& self, const QString& clip)
{
    return clip == clips::sit && self.look().draws(clips::perch) && self.surface() == Surface::Ledge ? clips::perch
                                                                                                     : clip;
}

} // namespace

BehaviourPtr sitDown(Actor& self, const Surroundings& world)
{
    constexpr int restsPerSit = 4;
    QStringList drawn{seatedClip(self, clips::sit), clips::lie};
    if (self.look().draws(clips::sit))
        drawn.append(drawn.first());
    drawn.removeIf([&self](const QString& clip) { return !self.look().draws(clip); });
    if (drawn.isEmpty() || world.manners.reducedMotion || world.manners.liveliness == Liveliness::Tireless ||
        world.random.bounded(restsPerSit) != 0)
        return nullptr;
    return std::make_unique<Sitting>(drawn[world.random.bounded(drawn.size())], world.random.bounded(8000, 20'000),
                                     false);
}

Result<Asked> askToSit(Actor& self, const Surroundings& /*world*/, const QString& name)
{
    const QString clip = seatedClip(self, name);
    return Asked{std::make_unique<Sitting>(clip, 20'000, true), clip};
}

} // namespace petyard::behaviours
