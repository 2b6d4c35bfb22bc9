#include "stage/toys/Nestling.h"

#include "stage/Stage.h"

namespace petyard::behaviours {
namespace {

constexpr Millis nestHopMs = 480;
constexpr Millis longestWayToNestMs = 60'000;
/// A friend up to this much larger than the one whom it was brought for still fits.
constexpr double tightestNest = 1.3;

double besideNest(const Toy& seat, const Actor& self)
{
    return (seat.body().width() + self.restingBox().width()) / 2 + 8;
}

} // namespace

void Nestling::end(Actor& self)
{
    Playing::end(self);
    self.body().lift = 0;
    if (toy().holder == self.id())
        toy().holder.clear();
}

Step Nestling::play(Actor& self, const Surroundings& world)
{
    if (m_phase == Phase::Going)
        return goThere(self, world);
    // Its window has gone, or the view has pushed it along.
    if (toy().state != Toy::State::Resting ||
        (m_phase == Phase::Inside && distanceBetween(self.feet(), toy().spot) > 1))
        return Step::over();
    if (m_phase != Phase::Inside && !hop(self, world))
        return Step::moving();
    if (m_phase == Phase::Leaving)
        return Step::over();
    if (m_phase == Phase::Entering)
        enter(Phase::Inside, world);
    if (const std::optional<Millis> next = stay(self, world, world.now - m_since))
        return Step::until(*next);

    const Footprint who = self.footprint(world);
    for (const double side : {self.body().facesLeft ? -1 : 1, self.body().facesLeft ? 1 : -1}) {
        m_exit = toy().spot + QPointF(side * besideNest(toy(), self), 0);
        if (self.mayWalk(world) && world.ground.landing(who.at(m_exit)) == m_exit) {
            m_entrance = m_exit - toy().spot;
            enter(Phase::Leaving, world);
            return Step::moving();
        }
    }
    return Step::over();
}

Step Nestling::goThere(Actor& self, const Surroundings& world)
{
    Toy& seat = toy();
    if (world.now - startedAt() > longestWayToNestMs)
        return Step::over();
    if (seat.state != Toy::State::Resting)
        return watch(self, world, seat.middle(), never);
    seat.offeredUntil = 0;
    const double beside = besideNest(seat, self);
    const double gap = std::clamp(self.feet().x() - seat.spot.x(), -beside, beside);
    const bool isFar = distanceBetween(self.feet(), seat.spot) > 3 * beside;
    m_hurries = m_hurries || isFar;
    // From another level it makes for the toy itself, since beside it there may be only air.
    const bool isLevel = !world.ground.hasGravity() || std::abs(self.feet().y() - seat.spot.y()) < 1;
    if (std::optional<Step> going = way().follow(self, world, seat.spot + QPointF(isLevel ? gap : 0, 0),
                                                 m_hurries ? Beeline::Gait::Dash : Beeline::Gait::Walk))
        return std::move(*going);
    m_entrance = self.feet() - seat.spot;
    if (!isLevel || distanceBetween(m_entrance, {}) > 1.5 * beside || !canNestle(seat, self, world))
        return Step::over();
    enter(Phase::Entering, world);
    return Step::moving();
}

bool Nestling::hop(Actor& self, const Surroundings& world)
{
    const double done =
        world.manners.reducedMotion ? 1 : std::min(1.0, static_cast<double>(world.now - m_since) / nestHopMs);
    const double inside = m_phase == Phase::Entering ? done : 1 - done;
    Body& body = self.body();
    body.feet = toy().spot + m_entrance * (1 - inside);
    body.lift = m_lift * inside;
    body.facesLeft = (m_entrance.x() > 0) == (m_phase == Phase::Entering);
    body.keepPlaying(clips::jumping, world.now);
    // No higher than the top of the screen allows.
    const QPointF wish = body.feet - QPointF(0, body.lift + 4 * 0.6 * toy().body().height() * done * (1 - done));
    const double top = world.ground.inView({wish, self.restingBox(), {}}).y();
    body.touches = {.heldFrame = self.look().choose(clips::jumping).clip->frames.size() / 2,
                    .anchorOffset = {0, top + body.lift - body.feet.y()}};
    toy().holder = inside > 0.5 ? self.id() : QString();
    if (done >= 1)
        body.touches = {};
    return done >= 1;
}

void Nestling::enter(Phase phase, const Surroundings& world)
{
    way().stop();
    m_phase = phase;
    m_since = world.now;
}

bool canNestle(const Toy& seat, const Actor& self, const Surroundings& world)
{
    const Footprint who{seat.groundBelow(seat.spot), self.restingBox(), {}};
    if (self.scale() > tightestNest * seat.scale || distanceBetween(world.ground.landing(who), who.feet) > 1)
        return false;
    if (!self.mayWalk(world))
        return distanceBetween(self.feet(), who.feet) < who.body.width() / 2;
    const QRectF there = who.body.translated(who.feet);
    return std::ranges::none_of(world.toys.stage().actors(), [&](const auto& other) {
        const QRectF shared = there & other->restingBox().translated(other->destination());
        return other.get() != &self && &other->ground() == seat.ground &&
               shared.width() * shared.height() > 0.3 * there.width() * there.height();
    });
}

} // namespace petyard::behaviours
