#include "stage/UserWatch.h"

namespace petyard {
namespace {

constexpr Millis restingPointerMs = 12 * tickMs;
constexpr Millis movingPointerMs = 2 * tickMs;
/// The longest wait for a wake-up that is due anyway.
constexpr Millis watchPatienceMs = 10 * tickMs;
constexpr Millis presentUserMs = 15'000;
constexpr Millis absentUserMs = 1000;
/// A click or a shortcut is no typing yet.
constexpr int keyingsOfTyping = 3;
constexpr Millis longestKeyPauseMs = 2500;
/// Long enough to think, so that friends do not run to and fro.
constexpr Millis typingHoldMs = 20'000;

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
        listenForTyping(now);
        m_nextPointer = now + (m_pointer && m_pointer->isMoving(now) ? movingPointerMs : restingPointerMs) - tickMs / 2;
    }
    return m_nextPointer + watchPatienceMs;
}

void UserWatch::listenForTyping(Millis now)
{
    const Millis lastLook = std::exchange(m_lookedAt, now);
    const std::optional<Millis> since = m_presence->sinceInput();
    const Millis inputAt = now - since.value_or(now);
    const Millis pointedAt = std::max(m_pointer ? m_pointer->movedAt : 0, m_touchedAt + restingPointerMs);
    if (inputAt <= lastLook || inputAt <= pointedAt)
        return;
    // Clicks here and there have the pointer moving between them.
    const Millis before = std::exchange(m_keyedAt, inputAt);
    m_keyings = before > pointedAt && inputAt - before <= longestKeyPauseMs ? m_keyings + 1 : 1;
    if (m_keyings >= keyingsOfTyping)
        m_typesUntil = now + typingHoldMs;
}

} // namespace petyard
