#include "stage/Actor.h"

namespace petyard {
namespace {

constexpr double seatHop = 26;

} // namespace

void Actor::send(const Errand& errand, const Surroundings& world)
{
    if (m_doing == Doing::Arriving || m_doing == Doing::Held)
        return;
    const bool keepsItsSeat = m_stepDown && m_errand && errand.seat == m_errand->seat;
    m_errand = errand;
    m_errandEnds.reset();
    m_path = keepsItsSeat ? QList<QPointF>() : world.ground.path(m_stepDown.value_or(feet()), errand.goal);
    m_leavesSeat = m_stepDown && !keepsItsSeat;
    if (m_doing != Doing::Leaping)
        proceed(world);
}

void Actor::endErrand(const Surroundings& world)
{
    if (!std::exchange(m_errand, std::nullopt))
        return;
    m_leavesSeat = m_stepDown.has_value();
    m_dirty = true;
    if (m_doing == Doing::Busy || m_doing == Doing::Walking)
        rest(world);
}

void Actor::dropErrand()
{
    if (!isOnErrand())
        return;
    if (m_doing == Doing::Leaping && m_route.leap)
        m_pose.feet = m_route.leap->landing;
    m_pose.feet = std::exchange(m_stepDown, std::nullopt).value_or(feet());
    m_pose.sway = 0;
    m_errand.reset();
    m_leavesSeat = false;
    begin(Doing::Resting, State::Idle, m_since);
    m_until = m_since;
}

void Actor::proceed(const Surroundings& world)
{
    const bool isStill = world.manners.reducedMotion;
    const auto hopTo = [&](QPointF spot) {
        if (isStill) {
            m_pose.feet = spot;
            return rest(world);
        }
        const double top = std::min(feet().y(), spot.y()) - seatHop - std::abs(spot.x() - feet().x()) / 5;
        m_route = {feet(), Leap{{(feet().x() + spot.x()) / 2, top}, spot}};
        begin(Doing::Leaping, State::Jumping, world.now);
    };
    if (std::exchange(m_leavesSeat, false) || !m_errand)
        return hopTo(std::exchange(m_stepDown, std::nullopt).value_or(feet()));

    if (isStill && !m_path.isEmpty())
        m_pose.feet = std::exchange(m_path, {}).last();
    while (!m_path.isEmpty() && m_path.first() == feet())
        m_path.removeFirst();
    if (!m_path.isEmpty())
        return setOff({m_path.first(), {}}, world);
    if (m_errand->seat && !m_stepDown) {
        m_stepDown = feet();
        return hopTo(*m_errand->seat);
    }
    begin(Doing::Busy, m_errand->state, world.now);
    m_errandEnds = m_until =
        m_errandEnds.value_or(m_errand->duration == never ? never : world.now + m_errand->duration);
}

} // namespace petyard
