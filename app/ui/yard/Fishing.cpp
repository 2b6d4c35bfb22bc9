#include "ui/yard/Fishing.h"

namespace petyard {
namespace {

constexpr int shortestWaitMs = 4000;
constexpr int longestWaitMs = 10'000;
constexpr Millis biteMs = 4000;
/// One button reels in and stops, so a press this soon after a bite was meant for the bite.
constexpr Millis afterBiteMs = 1200;

} // namespace

void Fishing::start(const QString& friendId)
{
    const Landmarks::Perch& jetty = m_stage.lawn().landmarks().jetty;
    m_stage.send(friendId, {.pastime = Pastime::Fishing, .goal = jetty.step, .seat = jetty.seat, .sight = spot()});
    m_angler = friendId;
    enter(Phase::Going);
    follow();
}

void Fishing::reelIn()
{
    const Species* fish =
        isBiting() ? m_home.catalog().draw(Chapter::Fish, m_home.scenery(), m_stage.random()) : nullptr;
    if (fish == nullptr)
        return;
    enter(Phase::Going);
    // Squared, so that a big one is rare.
    const double size = std::pow(m_stage.random().generateDouble(), 2);
    const double length = std::round(10 * std::lerp(fish->shortest, fish->longest, size)) / 10;
    celebrate(yard::recordCatch(m_home, *fish, length, m_angler), m_angler);
}

void Fishing::stop()
{
    if (m_stage.elapsed() >= m_mayStopAt)
        m_stage.endErrand(m_angler);
}

void Fishing::follow()
{
    if (!isActive())
        return;
    const Actor* angler = busyWith(m_angler, Pastime::Fishing);
    if (angler == nullptr) {
        m_angler.clear();
        return enter(Phase::None);
    }
    if (m_phase == Phase::Going && angler->doing() == Doing::Busy) {
        enter(Phase::Waiting);
    } else if (m_stage.elapsed() >= m_until) {
        enter(isBiting() ? Phase::Waiting : Phase::Biting);
        m_stage.say(m_angler, isBiting() ? tr("A bite!") : tr("It got away."));
    }
    m_stage.wakeAt(m_until);
}

void Fishing::enter(Phase phase)
{
    const bool wasBiting = isBiting();
    m_mayStopAt = wasBiting ? m_stage.elapsed() + afterBiteMs : m_mayStopAt;
    m_phase = phase;
    m_until = never;
    if (phase == Phase::Waiting)
        m_until = m_stage.elapsed() + m_stage.random().bounded(shortestWaitMs, longestWaitMs);
    // Whoever wants less motion is not hurried either.
    if (phase == Phase::Biting && !m_stage.manners().reducedMotion)
        m_until = m_stage.elapsed() + biteMs;
    emit changed();
    if (wasBiting && phase == Phase::Going)
        m_stage.say(m_angler, {});
}

} // namespace petyard
