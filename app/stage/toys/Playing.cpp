#include "stage/toys/Playing.h"

#include "stage/toys/ToyBox.h"

namespace petyard::behaviours {
namespace {

constexpr Millis swipeContactMs = 300;
/// Of a clip that loops, or is very long.
constexpr Millis longestSwipeMs = 1200;

} // namespace

void Playing::begin(Actor& /*self*/, const Surroundings& world)
{
    m_startedAt = m_startedAt.value_or(world.now);
    m_way.stop();
    m_swipe.reset();
    m_room.reset();
}

Step Playing::step(Actor& self, const Surroundings& world)
{
    m_steppedAt = world.now;
    if (!hasToy() || !world.toys.isInSight(*m_toy))
        return Step::over();
    if (m_swipe && world.now < m_swipe->until) {
        const double part = std::min(1.0, static_cast<double>(world.now - m_swipe->since) / (2 * swipeContactMs));
        self.body().touches.anchorOffset = {0, -4 * m_swipe->jump * part * (1 - part)};
        if (world.now >= m_swipe->since + swipeContactMs && !std::exchange(m_swipe->hasHit, true))
            hit(self, world);
        if (m_swipe->jump > 0)
            return Step::moving();
        return Step::until(m_swipe->hasHit ? m_swipe->until : m_swipe->since + swipeContactMs);
    }
    if (std::exchange(m_swipe, std::nullopt))
        self.body().touches = {};
    return play(self, world);
}

void Playing::end(Actor& self)
{
    m_toy->leftAt[self.id()] = m_steppedAt;
}

Step Playing::swipe(Actor& self, const Surroundings& world, double jump)
{
    m_way.stop();
    m_room.reset();
    Body& body = self.body();
    body.touches = {};
    body.facesLeft = m_toy->spot.x() < body.feet.x();
    body.play(jump > 0 ? clips::jumping : clips::play, world.now);
    const Millis length = self.look().choose(body.clip, body.facesLeft).clip->duration();
    m_swipe = {world.now, world.now + std::clamp(length, 2 * swipeContactMs, longestSwipeMs), jump, false};
    return Step::moving();
}

Step Playing::watch(Actor& self, const Surroundings& world, QPointF point, Millis until)
{
    // It keeps to the spot that it has chosen, or it would dither on the way.
    if (!m_room || m_way.goal() != m_room)
        m_room = world.ground.roomNear(self.footprint(world));
    if (*m_room == self.feet())
        m_way.stop();
    else if (std::optional<Step> going = m_way.follow(self, world, *m_room, Beeline::Gait::Dash, false))
        return std::move(*going);
    self.body().keepPlaying(clips::idle, world.now);
    self.body().touches.gaze = self.sightTo(point);
    return Step::until(until);
}

QList<const Actor*> playersOf(const Toy& toy, const Surroundings& world)
{
    QList<const Actor*> players;
    for (const Actor* other : world.neighbours()) {
        if (const Playing* game = other->running<Playing>(); game != nullptr && &game->toy() == &toy && game->hasToy())
            players.append(other);
    }
    return players;
}

bool isAtFeet(const Toy& ball, const Actor& self)
{
    const QPointF gap = ball.spot - self.feet();
    const double reach = std::max(playReach * self.scale(), self.restingBox().width() / 2) + ball.body().width();
    return std::abs(gap.x()) <= reach && std::abs(gap.y()) + ball.height <= ball.body().height();
}

} // namespace petyard::behaviours
