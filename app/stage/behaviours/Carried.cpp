#include "stage/behaviours/Carried.h"

#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

/// From the scruff down to the feet. 0 for a pet that is not drawn hanging from an anchor.
double hangingLength(const Actor& self)
{
    const Clip& clip = *self.look().choose(clips::carried).clip;
    return self.look().draws(clips::carried) && clip.hasOwnAnchor ? std::max(clip.box().bottom(), 0.0) * self.scale()
                                                                  : 0;
}

QString hangingClip(const Actor& self)
{
    return self.look().draws(clips::carried) ? clips::carried : clips::idle;
}

} // namespace

void Carried::begin(Actor& self, const Surroundings& world)
{
    self.body().stepDown.reset();
    self.body().play(hangingClip(self), world.now);
    m_turnedAt = self.body().feet;
    m_swungAt = m_stillSince = world.now;
}

Step Carried::step(Actor& self, const Surroundings& world)
{
    self.body().touches.anchorOffset = {0, -hangingLength(self)};
    if (!m_isLetGo)
        return dangle(self, world);
    const QPointF velocity = m_throw.velocity(world.now);
    const bool isThrown = !velocity.isNull() && world.ground.hasGravity() && self.mayWalk(world);
    return Step::over(isThrown ? fall(velocity) : regainFooting(self, world));
}

Step Carried::dangle(Actor& self, const Surroundings& world)
{
    constexpr Millis patienceMs = 4000;
    constexpr double degreesDrawn = 26;
    Body& body = self.body();
    const bool isSwinging = !world.manners.reducedMotion && swingOn(self, world.now);
    m_stillSince = isSwinging ? world.now : m_stillSince;
    const bool mayStruggle = self.look().draws(clips::struggle) && !world.manners.reducedMotion;
    const bool struggles = mayStruggle && world.now >= m_stillSince + patienceMs;
    if (mayStruggle)
        body.keepPlaying(struggles ? clips::struggle : hangingClip(self), world.now);
    body.touches.heldFrame.reset();
    if (const Clip& clip = *self.look().choose(body.clip).clip; clip.traits.swings) {
        const double middle = static_cast<double>(clip.frames.size() - 1) / 2;
        body.touches.heldFrame = qRound(middle * (1 - std::exchange(body.touches.warp.tilt, 0) / degreesDrawn));
    }
    return isSwinging ? Step::moving() : Step::until(mayStruggle && !struggles ? m_stillSince + patienceMs : never);
}

bool Carried::swingOn(Actor& self, Millis now)
{
    constexpr double widestTilt = 38;
    constexpr double degreesPerSpeed = 0.035;
    constexpr double stiffness = 70;
    constexpr double damping = 4.5;
    constexpr Millis stepMs = 4;
    const double pulled = std::clamp(m_throw.drift(now).x() * degreesPerSpeed, -widestTilt, widestTilt);
    for (m_swungAt = std::max(m_swungAt, now - 2 * tickMs); m_swungAt + stepMs <= now; m_swungAt += stepMs) {
        m_spin += (stiffness * (pulled - m_tilt) - damping * m_spin) * stepMs / 1000;
        m_tilt += m_spin * stepMs / 1000;
    }
    const bool swings = pulled != 0 || std::abs(m_tilt) > 0.5 || std::abs(m_spin) > 4;
    // One that is not drawn hanging swings from the top of its head.
    self.body().touches.warp = {.tilt = swings ? qRound(m_tilt) : 0,
                                .pivot = {0, hangingLength(self) > 0 ? 0 : self.look().body().top()}};
    return swings;
}

void Carried::dragTo(Actor& self, QPointF feet, std::optional<QPointF> hand, Millis now)
{
    Body& body = self.body();
    m_throw.note(feet, now);
    const double length = hangingLength(self);
    body.feet = self.ground().inView({hand && length > 0 ? *hand + QPointF(0, length) : feet, self.restingBox(), {}});
    // A few pixels of slack, so that an unsteady hand does not flip it to and fro.
    if (const double pull = body.feet.x() - m_turnedAt.x(); std::abs(pull) > 4) {
        body.facesLeft = pull < 0;
        m_turnedAt = body.feet;
    }
}

} // namespace petyard::behaviours
