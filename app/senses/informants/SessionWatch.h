#pragma once

#include "core/Clock.h"

#include <QObject>

namespace petyard {

/// What the session bus tells of the user: that the screen is locked and, on GNOME, that they are away.
class SessionWatch : public QObject {
    Q_OBJECT

public:
    /// `awayAfter` is 0 where idleness is known another way.
    explicit SessionWatch(Millis awayAfter);

    bool isLocked() const { return m_isLocked; }
    bool knowsIdleness() const { return m_idleWatch != 0; }
    bool isUserAway() const { return m_isAway; }

signals:
    void changed();

private slots:
    void takeLock(bool isLocked);
    void takeIdleWatch(uint id);
    void takeFired(uint id);

private:
    void watchIdleness(Millis awayAfter);

    bool m_isLocked = false;
    bool m_isAway = false;
    uint m_idleWatch = 0;
};

} // namespace petyard
