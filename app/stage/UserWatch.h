#pragma once

#include "stage/Surroundings.h"

namespace petyard {

/// What only the desktop can tell of the user.
class Presence {
public:
    virtual ~Presence() = default;

    virtual std::optional<QPointF> pointer() = 0;
    virtual bool isUserAway() = 0;
    /// How long before the last look for the pointer any key or button was used. It never tells which.
    virtual std::optional<Millis> sinceInput() { return {}; }
};

/// Keeps an eye on the user for the desktop's friends. No event tells of a pointer over other programs, so it asks:
/// seldom, and at wake-ups that are due anyway, since each answer costs another.
class UserWatch {
public:
    /// Null to stop looking.
    void setPresence(Presence* presence) { m_presence = presence; }
    /// Asks what is due, and gives the time by which it has to be called again.
    Millis look(Millis now, bool isAnyoneAwake);

    const std::optional<Pointer>& pointer() const { return m_pointer; }
    bool isUserAway() const { return m_isUserAway; }
    /// Input keeps coming while the pointer lies still, or did so moments ago.
    bool isTyping(Millis now) const { return now < m_typesUntil; }
    /// Clicking or carrying a friend is no typing.
    void noteTouch(Millis now) { m_touchedAt = now; }

private:
    void listenForTyping(Millis now);

    Presence* m_presence = nullptr;
    std::optional<Pointer> m_pointer;
    bool m_isUserAway = false;
    Millis m_nextPointer = 0;
    Millis m_nextAway = 0;
    Millis m_lookedAt = 0;
    Millis m_touchedAt = 0;
    Millis m_keyedAt = 0;
    int m_keyings = 0; ///< Looks that found new input, with no long pause between them.
    Millis m_typesUntil = 0;
};

} // namespace petyard
