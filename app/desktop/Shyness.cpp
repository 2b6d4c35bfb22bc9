#include "desktop/Shyness.h"

namespace petyard {
namespace {

constexpr Millis callingPauseMs = 1500;
/// A hand is never quite still.
constexpr double tremble = 4;
/// For a friend that is back to hear that the pointer is still on it.
constexpr Millis hearingAgainMs = 500;

} // namespace

void Shyness::take(const Glance& glance)
{
    const QPointF position = glance.position.value_or(m_restsAt);
    if (m_state == State::CalledBack) {
        if (!glance.isOverFriend && (glance.position || glance.now - m_since > hearingAgainMs))
            m_state = State::AtEase;
    } else if (!glance.isOverFriend && (glance.position || m_state == State::AtEase)) {
        m_state = State::AtEase;
    } else if (glance.isModifierHeld) {
        m_state = State::CalledBack;
    } else if (m_state == State::AtEase || (position - m_restsAt).manhattanLength() > tremble) {
        m_state = State::Faded;
        m_restsAt = position;
        m_since = glance.now;
    } else if (glance.now - m_since >= callingPauseMs) {
        m_state = State::CalledBack;
        m_since = glance.now;
    }
}

} // namespace petyard
