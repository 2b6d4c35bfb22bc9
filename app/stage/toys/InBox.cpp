#include "stage/toys/Keenness.h"
#include "stage/toys/Nestling.h"

namespace petyard::behaviours {
namespace {

/// In the box's points.
constexpr double boxFloor = 5;
constexpr double boxRim = 76;
constexpr double boxWidth = 152;

constexpr Millis peekEveryMs = 7000;
constexpr Millis peekGlanceMs = 900;
constexpr Millis peekRiseMs = 200;

/// Sits low in the box, and peeks out: now and then, and at a pointer that comes near.
class InBox final : public Nestling {
public:
    explicit InBox(const SharedToy& box) : Nestling(box, boxFloor) {}

protected:
    std::optional<Millis> stay(Actor& self, const Surroundings& world, Millis passed) override
    {
        const Millis left = attentionSpan(self, ToyKind::Box) - passed;
        if (left <= 0)
            return std::nullopt;
        const Millis inTurn = passed % peekEveryMs;
        const Millis peekedFor = inTurn - (peekEveryMs - 3 * peekGlanceMs);
        std::optional<QPointF> sight = self.sightToPointer(world);
        if (sight && distanceBetween(*sight, {}) > 2 * toy().body().width())
            sight.reset();
        const bool peeks = sight || peekedFor >= 0;
        if (std::exchange(m_peeks, peeks) != peeks)
            m_turnedAt = world.now;

        Body& body = self.body();
        const double turned =
            world.manners.reducedMotion ? 1 : std::min(1.0, static_cast<double>(world.now - m_turnedAt) / peekRiseMs);
        body.keepPlaying(peeks ? clips::idle : lowestClip(self), world.now);
        body.touches = {.anchorOffset = {0, -tiptoe(self, world) * (peeks ? turned : 1 - turned)}};
        // Left, right, and then at the user.
        if (const Millis glance = peekedFor / peekGlanceMs; sight || (peeks && glance < 2))
            body.touches.gaze = sight.value_or(QPointF(glance == 0 ? -1 : 1, 0));
        if (turned < 1 || sight)
            return world.now + (turned < 1 ? 1 : 2 * tickMs);
        return world.now + std::min(left, peeks ? peekGlanceMs - peekedFor % peekGlanceMs : -peekedFor);
    }

private:
    /// Lying, if that neither sticks out at the sides nor hides it altogether.
    QString lowestClip(const Actor& self) const
    {
        const QSizeF lying = self.look().choose(clips::lie).clip->box().size() * self.scale() / toy().scale;
        return lying.width() <= boxWidth && lying.height() > boxRim ? clips::lie : clips::sit;
    }

    /// Enough to bring a short friend's eyes over the rim, and always a little.
    double tiptoe(const Actor& self, const Surroundings& world) const
    {
        const double eyes = -self.look().eyes().y() * self.scale();
        const double wish = std::max(boxRim * toy().scale - 0.7 * eyes, 16 * self.scale()) + self.body().lift;
        const QPointF raised = world.ground.inView({self.feet() - QPointF(0, wish), self.restingBox(), {}});
        return std::max(self.feet().y() - raised.y() - self.body().lift, 0.0);
    }

    bool m_peeks = false;
    Millis m_turnedAt = -peekRiseMs;
};

} // namespace

BehaviourPtr hideInBox(const SharedToy& box)
{
    return std::make_unique<InBox>(box);
}

} // namespace petyard::behaviours
