#include "stage/behaviours/Company.h"

#include "stage/Whims.h"

namespace petyard::behaviours {
namespace {

/// Sits or lies where it is.
class Sitting final : public Behaviour {
public:
    Sitting(const QString& clip, Millis duration, bool isAsked) : m_clip(clip), m_duration(duration), m_isAsked(isAsked)
    {
    }

    Doing doing() const override { return m_isAsked ? Doing::Performing : Doing::Resting; }
    bool givesWay() const override { return !m_isAsked; }

    void begin(Actor& self, const Surroundings& world) override { self.body().play(m_clip, world.now); }

    Step step(Actor& self, const Surroundings& world) override
    {
        if (BehaviourPtr aside = m_isAsked ? nullptr : stepAside(self, world))
            return Step::over(std::move(aside));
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

BehaviourPtr sitFor(Millis duration, const Actor& self, const QString& clip = clips::sit)
{
    return std::make_unique<Sitting>(seatedClip(self, clip), duration, false);
}

} // namespace

BehaviourPtr sitDown(Actor& self, const Surroundings& world)
{
    for (const auto& [whim, clip] : {std::pair(Whim::Lie, clips::lie), {Whim::Sit, clips::sit}}) {
        const QString shown = seatedClip(self, clip);
        if (self.look().draws(shown) && feelsLike(whim, self, world))
            return withRoomFor(shown, self, world, sitFor(world.random.bounded(10'000, 25'000), self, clip));
    }
    return nullptr;
}

BehaviourPtr perchAWhile(Actor& self, const Surroundings& world)
{
    const QString clip = seatedClip(self, clips::sit);
    if (!self.look().draws(clip) || world.manners.liveliness == Liveliness::Tireless)
        return nullptr;
    return withRoomFor(clip, self, world, sitFor(world.random.bounded(10'000, 25'000), self));
}

BehaviourPtr sitTogether(Actor& self, const Surroundings& world)
{
    if (!feelsLike(Whim::SitTogether, self, world))
        return nullptr;
    return meet(self, world, clips::sit, [](Actor& visitor, Actor& host, const Surroundings& now) {
        const Millis duration = now.random.bounded(15'000, 35'000);
        visitor.body().cheeredAt = now.now;
        host.start(waitFor(visitor, 400, sitFor(duration, host)));
        return sitFor(duration, visitor);
    });
}

Result<Asked> askToSit(Actor& self, const Surroundings& /*world*/, const QString& name)
{
    const QString clip = seatedClip(self, name);
    return Asked{std::make_unique<Sitting>(clip, 20'000, true), clip};
}

} // namespace petyard::behaviours
