#include "stage/toys/Beeline.h"

#include "stage/Stage.h"
#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

/// A dash is the run, with its clip played this much faster, so that the feet do not slide.
constexpr double dashHaste = 1.6;
/// Finding a way round the pond takes a while.
constexpr Millis lawnReplanMs = 300;
/// One who stands does not start for less.
constexpr double shortestBeeline = 8;
constexpr Millis longestStrideMs = 100;

} // namespace

std::optional<Step> Beeline::follow(Actor& self, const Surroundings& world, QPointF wish, Gait gait, bool mayLeap)
{
    if (!self.mayWalk(world)) {
        stop();
        return std::nullopt;
    }
    // Windows may have moved, and on the desktop a plan is cheap.
    const bool isStale = m_wish != wish && (m_corners.isEmpty() || world.now - m_plannedAt >= lawnReplanMs);
    if (isStale || world.ground.hasGravity())
        plan(self, world, wish);

    Body& body = self.body();
    if (!m_steppedAt && distanceBetween(goal().value_or(body.feet), body.feet) < shortestBeeline)
        m_corners.clear();
    const Millis passed = std::min(world.now - m_steppedAt.value_or(world.now), longestStrideMs);
    const double haste = gait == Gait::Dash ? dashHaste : 1;
    double stride = haste * Walk::speedOf(self, gait == Gait::Dash ? Walk::Pace::Hurried : Walk::Pace::Easy) *
                    static_cast<double>(passed) / 1000;
    while (!m_corners.isEmpty() && distanceBetween(m_corners.first(), body.feet) <= stride) {
        stride -= distanceBetween(m_corners.first(), body.feet);
        body.feet = m_corners.takeFirst();
    }
    if (m_corners.isEmpty()) {
        m_steppedAt.reset();
        if (!m_leap || !mayLeap)
            return std::nullopt;
        body.facesLeft = m_leap->landing.x() < body.feet.x();
        return Step::pauseFor(leap(*m_leap, land()));
    }
    const QPointF way = m_corners.first() - body.feet;
    body.feet += way * stride / distanceBetween(way, {});
    body.facesLeft = way.x() < 0;
    body.touches = {};
    body.keepPlaying(gait == Gait::Dash ? clips::run : clips::walk, world.now);
    body.clipSince -= qRound((haste - 1) * static_cast<double>(passed));
    m_steppedAt = world.now;
    return Step::moving();
}

void Beeline::plan(const Actor& self, const Surroundings& world, QPointF wish)
{
    m_wish = wish;
    m_plannedAt = world.now;
    const Footprint who{self.feet(), self.restingBox(), {}};
    const QPointF spot = world.ground.landing(who.at(wish));
    if (!world.ground.hasGravity()) {
        m_corners = world.ground.path(who.feet, spot);
        return;
    }
    const Route route = world.toys.stage().floor().wayTo(who, spot);
    m_corners = {route.goal};
    m_leap = route.leap;
}

} // namespace petyard::behaviours
