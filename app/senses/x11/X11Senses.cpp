#include "senses/x11/X11Senses.h"

#include "core/Text.h"
#include "senses/x11/X11Raising.h"

#include <QGuiApplication>
#include <QScreen>

#include <xcb/randr.h>
#include <xcb/screensaver.h>

namespace petyard {

X11Senses::X11Senses(X11Connection& x)
    : m_x(x), m_isXWayland(petyard::isXWayland(x)), m_knowsIdleTime(!m_isXWayland && x.hasExtension("MIT-SCREEN-SAVER"))
{
    x.selectRootEvents(XCB_EVENT_MASK_STRUCTURE_NOTIFY);
    xcb_randr_select_input(x.xcb(), x.root(), XCB_RANDR_NOTIFY_MASK_SCREEN_CHANGE);
    if (m_knowsIdleTime)
        xcb_screensaver_select_input(x.xcb(), x.root(), XCB_SCREENSAVER_EVENT_NOTIFY_MASK);
    connect(&x, &X11Connection::received, this, &X11Senses::handle);
    // Qt reads the desktop's scale, which on X11 is one for all monitors.
    const auto followScale = [this](const QScreen* screen) {
        if (screen != nullptr)
            connect(screen, &QScreen::geometryChanged, this, &X11Senses::measure, Qt::UniqueConnection);
        measure();
    };
    connect(qGuiApp, &QGuiApplication::primaryScreenChanged, this, followScale);
    followScale(QGuiApplication::primaryScreen());
}

Senses::Coverage X11Senses::coverage() const
{
    return {.windows = !m_isXWayland, .pointer = !m_isXWayland, .idle = m_knowsIdleTime, .fullscreen = !m_isXWayland};
}

QStringList X11Senses::limits() const
{
    if (m_isXWayland) {
        return {Text::tr("Friends reach this Wayland desktop through XWayland, and see only programs that do the "
                         "same. They keep off other title bars, and may cover such a window in fullscreen."),
                Text::tr("They lose sight of the pointer over those programs, and cannot tell when you are away.")};
    }
    if (!m_knowsIdleTime)
        return {Text::tr("This X server does not tell when you are away, so friends do not doze.")};
    return {};
}

Screens X11Senses::screens() const
{
    Screens screens = m_monitors.screens(m_windows ? m_windows->clients() : QList<X11Client>(), m_scale);
    screens.isDark = m_isBlanked;
    return screens;
}

void X11Senses::watchWindows(bool on)
{
    if (on == m_windows.has_value())
        return;
    m_x.selectRootEvents(XCB_EVENT_MASK_STRUCTURE_NOTIFY |
                         (on ? XCB_EVENT_MASK_PROPERTY_CHANGE | XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY : 0));
    m_windows.reset();
    if (on) {
        m_windows.emplace(m_x, [this] {
            emit screensChanged();
            emit windowsChanged();
        });
    }
    measure();
}

std::optional<QPointF> X11Senses::pointer()
{
    xcb_connection_t* const xcb = m_x.xcb();
    // Both are asked before either is awaited, which makes it one round trip.
    const auto askedIdle = m_knowsIdleTime ? std::optional(xcb_screensaver_query_info(xcb, m_x.root())) : std::nullopt;
    const auto reply = owned(xcb_query_pointer_reply(xcb, xcb_query_pointer(xcb, m_x.root()), nullptr));
    const auto idle = owned(askedIdle ? xcb_screensaver_query_info_reply(xcb, *askedIdle, nullptr) : nullptr);
    m_x.flush();
    m_sinceInput = idle ? std::optional<Millis>(idle->ms_since_user_input) : std::nullopt;
    m_isModifierHeld =
        reply && (reply->mask & (XCB_MOD_MASK_SHIFT | XCB_MOD_MASK_CONTROL | XCB_MOD_MASK_1 | XCB_MOD_MASK_4)) != 0;
    if (!reply || reply->same_screen == 0)
        return std::nullopt;
    return QPointF(reply->root_x, reply->root_y) / m_scale;
}

bool X11Senses::isUserAway()
{
    if (!m_knowsIdleTime)
        return false;
    const auto reply =
        owned(xcb_screensaver_query_info_reply(m_x.xcb(), xcb_screensaver_query_info(m_x.xcb(), m_x.root()), nullptr));
    m_x.flush();
    return reply && reply->ms_since_user_input >= awayAfterMs;
}

bool X11Senses::raiseWindow(const WindowHints& hints)
{
    return raiseX11Window(m_x, hints);
}

xcb_window_t X11Senses::lowestOrdinaryFrame() const
{
    for (const X11Client& client : m_windows ? m_windows->clients() : QList<X11Client>()) {
        if (client.isOrdinary && client.isInSight)
            return client.frame;
    }
    return XCB_NONE;
}

void X11Senses::measure()
{
    m_monitors = X11Monitors::read(m_x);
    if (const QScreen* screen = QGuiApplication::primaryScreen())
        m_scale = screen->devicePixelRatio();
    m_x.flush();
    emit screensChanged();
}

QList<xcb_window_t> X11Senses::frames() const
{
    QList<xcb_window_t> windows;
    for (const X11Client& client : m_windows ? m_windows->clients() : QList<X11Client>())
        windows.append(client.frame);
    return windows;
}

void X11Senses::handle(const xcb_generic_event_t& event)
{
    const int type = typeOf(event);
    if (m_knowsIdleTime && type == m_x.firstEventOf(xcb_screensaver_id) + XCB_SCREENSAVER_NOTIFY) {
        m_isBlanked = as<xcb_screensaver_notify_event_t>(event).state != XCB_SCREENSAVER_STATE_OFF;
        emit screensChanged();
    }
    if (type == m_x.firstEventOf(xcb_randr_id) + XCB_RANDR_SCREEN_CHANGE_NOTIFY ||
        (type == XCB_CONFIGURE_NOTIFY && as<xcb_configure_notify_event_t>(event).window == m_x.root()) ||
        (type == XCB_PROPERTY_NOTIFY && as<xcb_property_notify_event_t>(event).atom == m_x.atoms()._NET_WORKAREA))
        measure();
}

} // namespace petyard
