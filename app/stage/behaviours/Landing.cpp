#include "stage/behaviours/List.h"

#include <numbers>

namespace petyard::behaviours {
namespace {

constexpr Millis squashMs = 260;

class Landing final : public Behaviour {
public:
    Landing(double strength, BehaviourPtr then) : m_strength(strength), m_then(std::move(then)) {}

    Doing doing() const override { return Doing::Performing; }
    bool suitsSeat(QPointF /*seat*/) const override { return true; }

    Step step(Actor& self, const Surroundings& world) override
    {
        const bool isDrawn = self.look().draws(clips::land);
        if (!m_since) {
            // The window that it leapt for may have gone.
            if (BehaviourPtr remedy = regainFooting(self, world))
                return Step::over(std::move(remedy));
            const Clip& clip = *self.look().choose(clips::land).clip;
            // Without a clip of its own, a jump's last frame is its landing.
            self.body().play(clips::land, world.now);
            if (!isDrawn)
                self.body().touches.heldFrame = clip.frames.size() - 1;
            m_since = world.now;
            m_until = world.now + (isDrawn ? clip.duration() : squashMs);
            self.tell(events::Landed{m_strength});
        }
        if (world.now >= m_until)
            return Step::over(self.isAwaited() ? nullptr : std::move(m_then));
        if (isDrawn || world.manners.reducedMotion)
            return Step::until(m_until);
        const double part = static_cast<double>(world.now - *m_since) / squashMs;
        self.body().touches.warp.squash = qRound((8 + 18 * m_strength) * std::sin(std::numbers::pi * std::sqrt(part)));
        return Step::moving();
    }

private:
    double m_strength;
    BehaviourPtr m_then;
    std::optional<Millis> m_since;
    Millis m_until = never;
};

} // namespace

BehaviourPtr land(double strength, BehaviourPtr then)
{
    return std::make_unique<Landing>(strength, std::move(then));
}

} // namespace petyard::behaviours
