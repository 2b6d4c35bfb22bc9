#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

constexpr int shortestRestMs = 5000;
constexpr int longestRestMs = 14'000;
constexpr int calmRestFactor = 6;
/// Before it steps out of another's way.
constexpr Millis politePauseMs = 500;
constexpr Millis gazeStepMs = 2 * tickMs;

/// Stands and watches the pointer, until it thinks of something.
class Resting final : public Behaviour {
public:
    explicit Resting(bool hasJustStopped) : m_hasJustStopped(hasJustStopped) {}

    Doing doing() const override { return Doing::Resting; }
    bool givesWay() const override { return true; }

    void begin(Actor& self, const Surroundings& world) override
    {
        self.body().keepPlaying(clips::idle, world.now);
        m_until = world.now + pause(self, world);
    }

    Step step(Actor& self, const Surroundings& world) override
    {
        if (BehaviourPtr reaction = firstOf(whileResting, self, world))
            return Step::over(std::move(reaction));
        if (world.now >= m_until) {
            BehaviourPtr idea = self.isSpeaking() ? nullptr : firstOf(afterResting, self, world);
            return Step::over(idea ? std::move(idea) : rest(false));
        }
        const std::optional<QPointF> sight = self.body().touches.gaze = self.sightToPointer(world);
        const bool gazes = sight && self.look().gazeToward(*sight) != nullptr;
        return Step::until(gazes ? std::min(m_until, world.now + gazeStepMs) : m_until);
    }

private:
    Millis pause(const Actor& self, const Surroundings& world) const
    {
        const Liveliness liveliness = world.manners.liveliness;
        if (self.mayWalk(world) && liveliness == Liveliness::Tireless)
            return m_hasJustStopped ? 0 : politePauseMs;
        if (self.mayWalk(world) && world.ground.roomNear(self.footprint(world)) != self.feet())
            return politePauseMs;
        return Millis{world.random.bounded(shortestRestMs, longestRestMs)} *
               (liveliness == Liveliness::Calm ? calmRestFactor : 1);
    }

    bool m_hasJustStopped;
    Millis m_until = never;
};

} // namespace

BehaviourPtr rest(bool hasJustStopped)
{
    return std::make_unique<Resting>(hasJustStopped);
}

} // namespace petyard::behaviours
