#pragma once

#include "core/Clock.h"
#include "senses/wayland/Globals.h"

namespace petyard::wayland {

/// Hears from the compositor when the user has left, and has come back.
class IdleWatch {
public:
    IdleWatch(const Globals& globals, wl_seat* seat, Millis awayAfter);
    Q_DISABLE_COPY_MOVE(IdleWatch)

    bool works() const { return m_notification || m_kdeTimeout; }
    bool isAway() const { return m_away; }

private:
    Owned<ext_idle_notification_v1> m_notification;
    Owned<org_kde_kwin_idle_timeout> m_kdeTimeout;
    bool m_away = false;
};

} // namespace petyard::wayland
