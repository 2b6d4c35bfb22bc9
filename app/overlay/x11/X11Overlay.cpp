#include "overlay/x11/X11Overlay.h"

#include "core/Text.h"
#include "overlay/x11/X11Monitors.h"
#include "overlay/x11/X11Pane.h"
#include "overlay/x11/X11Stacking.h"

#include <QGuiApplication>
#include <QPointer>
#include <QScreen>

#include <xcb/randr.h>
#include <xcb/screensaver.h>
#include <xcb/xcb_cursor.h>

namespace petyard {
namespace {

xcb_cursor_t loadHandCursor(const X11Connection& x)
{
    xcb_cursor_context_t* context = nullptr;
    if (xcb_cursor_context_new(x.xcb(), x.screen(), &context) < 0)
        return XCB_NONE;
    const xcb_cursor_t cursor = xcb_cursor_load_cursor(context, "hand2");
    xcb_cursor_context_free(context);
    return cursor;
}

class X11Overlay final : public Overlay {
public:
    explicit X11Overlay(std::unique_ptr<X11Connection> x);

    QString name() const override { return "x11"; }
    QStringList limits() const override;

    SharedSlide upload(const QImage& image) override
    {
        return std::make_shared<X11Slide>(*m_x, image, m_hasCompositor);
    }
    std::unique_ptr<Pane> createPane(Pane::Role role) override;
    void flush() override;

    Screens screens() const override;
    void watchWindows(bool on) override;
    std::optional<QPointF> pointer() override;
    bool isUserAway() override;

private:
    void handle(const xcb_generic_event_t& event);
    void measure();
    QList<xcb_window_t> paneWindows() const;
    QList<xcb_window_t> frames() const;

    std::unique_ptr<X11Connection> m_x;
    xcb_cursor_t m_hand = loadHandCursor(*m_x);
    bool m_isXWayland = isXWayland(*m_x);
    bool m_knowsIdleTime = !m_isXWayland && m_x->hasExtension("MIT-SCREEN-SAVER");
    bool m_hasCompositor = false;
    double m_scale = 1;
    X11Monitors m_monitors;
    std::optional<X11Windows> m_windows;
    QList<QPointer<X11Pane>> m_panes;
    QList<xcb_window_t> m_stackedOver; ///< The frames, as they were when the panes were last put above them.
    bool m_isStackingDue = false;
};

X11Overlay::X11Overlay(std::unique_ptr<X11Connection> x) : m_x(std::move(x))
{
    xcb_connection_t* const xcb = m_x->xcb();
    m_x->selectEvents(m_x->root(), XCB_EVENT_MASK_STRUCTURE_NOTIFY);
    xcb_randr_select_input(xcb, m_x->root(), XCB_RANDR_NOTIFY_MASK_SCREEN_CHANGE);
    xcb_xfixes_select_selection_input(xcb, m_x->root(), m_x->compositorSelection(),
                                      XCB_XFIXES_SELECTION_EVENT_MASK_SET_SELECTION_OWNER |
                                          XCB_XFIXES_SELECTION_EVENT_MASK_SELECTION_WINDOW_DESTROY |
                                          XCB_XFIXES_SELECTION_EVENT_MASK_SELECTION_CLIENT_CLOSE);
    const auto compositor =
        owned(xcb_get_selection_owner_reply(xcb, xcb_get_selection_owner(xcb, m_x->compositorSelection()), nullptr));
    m_hasCompositor = m_isXWayland || (compositor && compositor->owner != XCB_NONE);
    connect(m_x.get(), &X11Connection::received, this, &X11Overlay::handle);
    // Qt reads the desktop's scale, which on X11 is one for all monitors.
    const auto followScale = [this](const QScreen* screen) {
        if (screen != nullptr)
            connect(screen, &QScreen::geometryChanged, this, &X11Overlay::measure, Qt::UniqueConnection);
        measure();
    };
    connect(qGuiApp, &QGuiApplication::primaryScreenChanged, this, followScale);
    followScale(QGuiApplication::primaryScreen());
}

QStringList X11Overlay::limits() const
{
    if (m_isXWayland) {
        return {Text::tr("Friends reach this Wayland desktop through XWayland, and see only programs that do the "
                         "same. They keep off other title bars, and may cover such a window in fullscreen."),
                Text::tr("They lose sight of the pointer over those programs, and cannot tell when you are away.")};
    }
    QStringList limits;
    if (!m_hasCompositor)
        limits.append(Text::tr("No compositor is running, so friends have hard edges."));
    if (!m_knowsIdleTime)
        limits.append(Text::tr("This X server does not tell when you are away, so friends do not doze."));
    return limits;
}

std::unique_ptr<Pane> X11Overlay::createPane(Pane::Role role)
{
    auto pane = std::make_unique<X11Pane>(*m_x, role, m_hand, m_scale);
    m_panes.removeAll(nullptr);
    m_panes.insert(std::ranges::upper_bound(m_panes, role, {}, &X11Pane::role), pane.get());
    m_isStackingDue = true;
    return pane;
}

void X11Overlay::flush()
{
    if (std::exchange(m_isStackingDue, false)) {
        m_stackedOver = frames();
        stackAbove(*m_x, paneWindows(), m_stackedOver);
    }
    m_x->flush();
}

Screens X11Overlay::screens() const
{
    return m_monitors.screens(m_windows ? m_windows->clients() : QList<X11Client>(), m_scale);
}

void X11Overlay::watchWindows(bool on)
{
    if (on == m_windows.has_value())
        return;
    m_x->selectEvents(m_x->root(), XCB_EVENT_MASK_STRUCTURE_NOTIFY | (on ? XCB_EVENT_MASK_PROPERTY_CHANGE : 0));
    m_windows.reset();
    if (on) {
        m_windows.emplace(*m_x, [this] {
            m_isStackingDue |= frames() != m_stackedOver;
            emit screensChanged();
            flush();
        });
    }
    measure();
}

std::optional<QPointF> X11Overlay::pointer()
{
    const auto reply = owned(xcb_query_pointer_reply(m_x->xcb(), xcb_query_pointer(m_x->xcb(), m_x->root()), nullptr));
    m_x->flush();
    if (!reply || reply->same_screen == 0)
        return std::nullopt;
    return QPointF(reply->root_x, reply->root_y) / m_scale;
}

bool X11Overlay::isUserAway()
{
    if (!m_knowsIdleTime)
        return false;
    const auto reply = owned(
        xcb_screensaver_query_info_reply(m_x->xcb(), xcb_screensaver_query_info(m_x->xcb(), m_x->root()), nullptr));
    m_x->flush();
    return reply && reply->ms_since_user_input >= awayAfterMs;
}

void X11Overlay::handle(const xcb_generic_event_t& event)
{
    const auto firstEventOf = [this](xcb_extension_t& extension) {
        return xcb_get_extension_data(m_x->xcb(), &extension)->first_event;
    };
    const int type = typeOf(event);
    if (type == firstEventOf(xcb_xfixes_id) + XCB_XFIXES_SELECTION_NOTIFY) {
        const bool hasCompositor = m_isXWayland || as<xcb_xfixes_selection_notify_event_t>(event).owner != XCB_NONE;
        if (std::exchange(m_hasCompositor, hasCompositor) != hasCompositor)
            emit slidesSpoiled();
    } else if (type == firstEventOf(xcb_randr_id) + XCB_RANDR_SCREEN_CHANGE_NOTIFY ||
               (type == XCB_CONFIGURE_NOTIFY && as<xcb_configure_notify_event_t>(event).window == m_x->root()) ||
               (type == XCB_PROPERTY_NOTIFY &&
                as<xcb_property_notify_event_t>(event).atom == m_x->atoms()._NET_WORKAREA)) {
        measure();
    } else if (type == XCB_CONFIGURE_NOTIFY &&
               paneWindows().contains(as<xcb_configure_notify_event_t>(event).above_sibling)) {
        // The top window was raised once more, which changes no list of the window manager's.
        m_isStackingDue = true;
        flush();
    }
}

void X11Overlay::measure()
{
    m_monitors = X11Monitors::read(*m_x);
    if (const QScreen* screen = QGuiApplication::primaryScreen())
        m_scale = screen->devicePixelRatio();
    m_x->flush();
    emit screensChanged();
}

QList<xcb_window_t> X11Overlay::paneWindows() const
{
    QList<xcb_window_t> windows;
    for (const X11Pane* pane : m_panes) {
        if (pane != nullptr)
            windows.append(pane->window());
    }
    return windows;
}

QList<xcb_window_t> X11Overlay::frames() const
{
    QList<xcb_window_t> windows;
    for (const X11Client& client : m_windows ? m_windows->clients() : QList<X11Client>())
        windows.append(client.frame);
    return windows;
}

} // namespace

std::unique_ptr<Overlay> connectX11()
{
    std::unique_ptr<X11Connection> x = X11Connection::open();
    return x ? std::make_unique<X11Overlay>(std::move(x)) : nullptr;
}

} // namespace petyard
