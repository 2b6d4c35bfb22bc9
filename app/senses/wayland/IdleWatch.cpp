#include "senses/wayland/IdleWatch.h"

namespace petyard::wayland {

IdleWatch::IdleWatch(const Globals& globals, wl_seat* seat, Millis awayAfter)
{
    static constexpr auto left = [](void* away, auto*) { *static_cast<bool*>(away) = true; };
    static constexpr auto returned = [](void* away, auto*) { *static_cast<bool*>(away) = false; };
    const auto timeout = static_cast<uint32_t>(awayAfter);
    if (seat && globals.idleNotifier) {
        static constexpr ext_idle_notification_v1_listener listener{.idled = left, .resumed = returned};
        m_notification.reset(ext_idle_notifier_v1_get_idle_notification(globals.idleNotifier.get(), timeout, seat));
        ext_idle_notification_v1_add_listener(m_notification.get(), &listener, &m_away);
    } else if (seat && globals.kdeIdle) {
        static constexpr org_kde_kwin_idle_timeout_listener listener{.idle = left, .resumed = returned};
        m_kdeTimeout.reset(org_kde_kwin_idle_get_idle_timeout(globals.kdeIdle.get(), seat, timeout));
        org_kde_kwin_idle_timeout_add_listener(m_kdeTimeout.get(), &listener, &m_away);
    }
}

} // namespace petyard::wayland
