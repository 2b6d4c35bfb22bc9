#pragma once

#include "core/Clock.h"

#include <QRectF>

#include <optional>

namespace petyard {

/// A shy friend fades under the pointer, until the pointer leaves, or a modifier key or a pause calls it back.
class Shyness {
public:
    struct Glance {
        Millis now = 0;
        bool isOverFriend = false;
        std::optional<QPointF> position; ///< Empty where a friend that takes no input cannot see the pointer.
        bool isModifierHeld = false;
    };

    void take(const Glance& glance);
    bool isFaded() const { return m_state == State::Faded; }
    /// Until then, it needs a glance now and again.
    bool isAtEase() const { return m_state == State::AtEase; }

private:
    enum class State { AtEase, Faded, CalledBack };

    State m_state = State::AtEase;
    QPointF m_restsAt;
    Millis m_since = 0;
};

} // namespace petyard
