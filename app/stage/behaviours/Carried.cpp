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

} // namespace

void Carried::begin(Actor& self, const Surroundings& world)
{
    self.body().stepDown.reset();
    self.body().play(self.look().draws(clips::carried) ? clips::carried : clips::idle, world.now);
    m_turnedAt = self.body().feet;
}

Step Carried::step(Actor& self, const Surroundings& world)
{
    self.body().touches.anchorOffset = {0, -hangingLength(self)};
    if (!m_isLetGo)
        return Step::until(never);
    const QPointF velocity = m_throw.velocity(world.now);
    const bool isThrown = !velocity.isNull() && world.ground.hasGravity() && self.mayWalk(world);
    return Step::over(isThrown ? fall(velocity) : regainFooting(self, world));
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
        body.clip = clips::carried;
        m_turnedAt = body.feet;
    }
}

} // namespace petyard::behaviours
