#include "stage/toys/Keenness.h"
#include "stage/toys/Nestling.h"

namespace petyard::behaviours {
namespace {

constexpr double cushionSeat = 22;
constexpr Millis cushionSitMs = 5000;
/// For a pet with nothing to sleep in: most blink in this frame of their idle loop.
constexpr qsizetype cushionBlinkFrame = 2;

/// Sits, naps for as long as its temper likes or the user is away, and stretches.
class OnCushion final : public Nestling {
public:
    explicit OnCushion(const SharedToy& cushion) : Nestling(cushion, cushionSeat) {}

    Doing doing() const override { return m_sleeps ? Doing::Dozing : Nestling::doing(); }

protected:
    std::optional<Millis> stay(Actor& self, const Surroundings& world, Millis passed) override
    {
        Body& body = self.body();
        const Millis left = cushionSitMs + attentionSpan(self, ToyKind::Cushion) - passed;
        body.touches = {};
        m_sleeps = false;
        if (m_upAt || (left <= 0 && !world.isBedtime)) {
            body.keepPlaying(clips::stretch, world.now);
            m_upAt = m_upAt.value_or(world.now + self.look().choose(clips::stretch).clip->duration());
            return world.now < *m_upAt ? m_upAt : std::nullopt;
        }
        if (passed < cushionSitMs || self.isSpeaking()) {
            body.keepPlaying(clips::sit, world.now);
            return passed < cushionSitMs ? world.now + cushionSitMs - passed : never;
        }
        m_sleeps = true;
        body.keepPlaying(clips::sleep, world.now);
        body.touches.snores = true;
        if (self.clip() == clips::idle)
            body.touches.heldFrame = cushionBlinkFrame;
        return left > 0 ? world.now + left : never;
    }

private:
    bool m_sleeps = false;
    std::optional<Millis> m_upAt;
};

} // namespace

BehaviourPtr napOnCushion(const SharedToy& cushion)
{
    return std::make_unique<OnCushion>(cushion);
}

} // namespace petyard::behaviours
