#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

constexpr Millis askedNapMs = 60'000;
/// For a pet with nothing to sleep in: most blink in this frame of their idle loop.
constexpr qsizetype blinkFrame = 2;

/// Sleeps until the user is back, or for as long as it was asked to, and then stretches.
class Dozing final : public Behaviour {
public:
    explicit Dozing(std::optional<Millis> askedUntil) : m_askedUntil(askedUntil) {}

    Doing doing() const override { return Doing::Dozing; }
    bool givesWay() const override { return !m_askedUntil; }

    void begin(Actor& self, const Surroundings& world) override { self.body().play(clips::sleep, world.now); }

    Step step(Actor& self, const Surroundings& world) override
    {
        if (!m_askedUntil && self.isSpeaking())
            return Step::over();
        if (m_askedUntil ? world.now >= *m_askedUntil : !world.isBedtime)
            return Step::over(gesture(clips::stretch));
        self.body().touches = {.heldFrame = self.clip() == clips::idle ? std::optional(blinkFrame) : std::nullopt,
                               .snores = true};
        return Step::until(m_askedUntil.value_or(never));
    }

private:
    std::optional<Millis> m_askedUntil;
};

} // namespace

BehaviourPtr doze(Actor& self, const Surroundings& world)
{
    return world.isBedtime && !self.isSpeaking() ? std::make_unique<Dozing>(std::nullopt) : nullptr;
}

Result<Asked> askToSleep(Actor& /*self*/, const Surroundings& world, const QString& name)
{
    return Asked{std::make_unique<Dozing>(world.now + askedNapMs), name};
}

} // namespace petyard::behaviours
