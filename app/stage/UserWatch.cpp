#include "stage/UserWatch.h"

namespace petyard {
namespace {

constexpr Millis restingPointerMs = 12 * tickMs;
constexpr Millis movingPointerMs = 2 * tickMs;
/// The longest wait for a wake-up that is due anyway.
constexpr Millis watchPatienceMs = 10 * tickMs;
constexpr Millis presentUserMs = 15'000;
constexpr Millis absentUserMs = 1000;

} // namespace

Millis UserWatch::look(Millis now, bool isAnyoneAwake)
{
    if (m_presence == nullptr)
        return never;
    if (now >= m_nextAway) {
        m_isUserAway = m_presence->isUserAway();
        m_nextAway = now + (m_isUserAway ? absentUserMs : presentUserMs);
    }
    // Sleepers watch no pointer.
    if (m_isUserAway || !isAnyoneAwake)
        return m_nextAway + watchPatienceMs;

    if (now >= m_nextPointer) {
        const std::optional<QPointF> position = m_presence->pointer();
        // The first answer is where the pointer lies, and no movement.
        if (position && (!m_pointer || m_pointer->position != *position))
            m_pointer = {*position, m_pointer ? now : now - Pointer::gazeHoldMs};
        m_nextPointer = now + (m_pointer && m_pointer->isMoving(now) ? movingPointerMs : restingPointerMs) - tickMs / 2;
    }
    return m_nextPointer + watchPatienceMs;
}

} // namespace petyard
