#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

class Landing final : public Behaviour {
public:
    Doing doing() const override { return Doing::Performing; }
    bool suitsSeat(QPointF /*seat*/) const override { return true; }

    Step step(Actor& self, const Surroundings& world) override
    {
        if (m_until)
            return world.now < *m_until ? Step::until(*m_until) : Step::over();
        // The window that it leapt for may have gone.
        if (BehaviourPtr remedy = regainFooting(self, world))
            return Step::over(std::move(remedy));
        const Clip& clip = *self.look().choose(clips::land).clip;
        // Without a clip of its own, a jump's last frame is its landing.
        const Millis skipped = self.look().draws(clips::land) ? 0 : clip.duration() - clip.frames.last().ms;
        self.body().play(clips::land, world.now - skipped);
        m_until = world.now + clip.duration() - skipped;
        return Step::until(*m_until);
    }

private:
    std::optional<Millis> m_until;
};

} // namespace

BehaviourPtr land()
{
    return std::make_unique<Landing>();
}

} // namespace petyard::behaviours
