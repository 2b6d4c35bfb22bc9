#include "overlay/x11/X11Overlay.h"

#include "core/Text.h"
#include "overlay/x11/X11Crowd.h"
#include "overlay/x11/X11Stacking.h"
#include "senses/x11/X11Senses.h"

#include <QPointer>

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
    Senses& senses() override { return m_senses; }
    QStringList limits() override;

    SharedSlide upload(const QImage& image) override
    {
        return std::make_shared<X11Slide>(*m_x, image, m_hasCompositor);
    }
    std::unique_ptr<Pane> createPane(Pane::Role role) override;
    bool blends() const override { return m_hasCompositor; }
    void keepBehind(bool isBehind) override { m_isStackingDue |= std::exchange(m_isBehind, isBehind) != isBehind; }
    void flush() override;

private:
    void handle(const xcb_generic_event_t& event);
    void followFloors();
    QList<X11Pane*> livePanes() const;
    /// From the lowest up, with the strips.
    QList<xcb_window_t> paneWindows(Pane::Role highest = Pane::Role::Menu) const;

    std::unique_ptr<X11Connection> m_x;
    X11Senses m_senses{*m_x};
    xcb_cursor_t m_hand = loadHandCursor(*m_x);
    bool m_hasCompositor = false;
    QList<QPointer<X11Pane>> m_panes;
    X11Crowd m_crowd{*m_x};
    QList<xcb_window_t> m_stackedOver; ///< The frames, as they were when the panes were last put above them.
    xcb_window_t m_stackedUnder = XCB_NONE;
    bool m_isStackingDue = false;
    bool m_isBehind = false;
};

X11Overlay::X11Overlay(std::unique_ptr<X11Connection> x) : m_x(std::move(x))
{
    xcb_connection_t* const xcb = m_x->xcb();
    xcb_xfixes_select_selection_input(xcb, m_x->root(), m_x->compositorSelection(),
                                      XCB_XFIXES_SELECTION_EVENT_MASK_SET_SELECTION_OWNER |
                                          XCB_XFIXES_SELECTION_EVENT_MASK_SELECTION_WINDOW_DESTROY |
                                          XCB_XFIXES_SELECTION_EVENT_MASK_SELECTION_CLIENT_CLOSE);
    const auto compositor =
        owned(xcb_get_selection_owner_reply(xcb, xcb_get_selection_owner(xcb, m_x->compositorSelection()), nullptr));
    m_hasCompositor = m_senses.isXWayland() || (compositor && compositor->owner != XCB_NONE);
    connect(m_x.get(), &X11Connection::received, this, &X11Overlay::handle);
    connect(&m_senses, &X11Senses::windowsChanged, this, [this] {
        m_isStackingDue |=
            m_senses.frames() != m_stackedOver || (m_isBehind && m_senses.lowestOrdinaryFrame() != m_stackedUnder);
        flush();
    });
    connect(&m_senses, &Senses::screensChanged, this, &X11Overlay::followFloors);
    followFloors();
    m_x->flush();
}

QStringList X11Overlay::limits()
{
    QStringList limits;
    if (!m_hasCompositor)
        limits.append(Text::tr("No compositor is running, so friends have hard edges."));
    return limits;
}

std::unique_ptr<Pane> X11Overlay::createPane(Pane::Role role)
{
    auto pane = std::make_unique<X11Pane>(*m_x, role, m_hand, m_senses.scale());
    m_panes.removeAll(nullptr);
    m_panes.insert(std::ranges::upper_bound(m_panes, role, {}, &X11Pane::role), pane.get());
    m_isStackingDue = true;
    return pane;
}

void X11Overlay::flush()
{
    m_isStackingDue |= m_crowd.send(livePanes());
    if (std::exchange(m_isStackingDue, false)) {
        m_stackedOver = m_senses.frames();
        m_stackedUnder = m_isBehind ? m_senses.lowestOrdinaryFrame() : xcb_window_t{XCB_NONE};
        QList<xcb_window_t> front = paneWindows();
        if (m_stackedUnder != XCB_NONE) {
            const QList<xcb_window_t> behind = paneWindows(Pane::Role::Ornament);
            stackUnder(*m_x, behind, m_stackedUnder);
            front.remove(0, behind.size());
        }
        stackAbove(*m_x, front, m_stackedOver);
    }
    m_x->flush();
}

void X11Overlay::followFloors()
{
    QList<QRect> floors;
    for (const Monitor& monitor : m_senses.screens().monitors) {
        if (m_hasCompositor && m_x->canCompose())
            floors.append(
                QRectF(monitor.workArea.topLeft() * monitor.scale, monitor.workArea.size() * monitor.scale).toRect());
    }
    m_crowd.setFloors(floors);
}

void X11Overlay::handle(const xcb_generic_event_t& event)
{
    const int type = typeOf(event);
    if (type == m_x->firstEventOf(xcb_xfixes_id) + XCB_XFIXES_SELECTION_NOTIFY) {
        const bool hasCompositor =
            m_senses.isXWayland() || as<xcb_xfixes_selection_notify_event_t>(event).owner != XCB_NONE;
        if (std::exchange(m_hasCompositor, hasCompositor) != hasCompositor) {
            followFloors();
            emit slidesSpoiled();
        }
    } else if (type == XCB_EXPOSE) {
        m_crowd.repaint(as<xcb_expose_event_t>(event).window);
    } else if (type == XCB_MAP_NOTIFY) {
        // A window manager may open its own menu under the panes.
        const auto& mapped = as<xcb_map_notify_event_t>(event);
        m_isStackingDue |= mapped.event == m_x->root() && !paneWindows().contains(mapped.window);
        flush();
    } else if (type == XCB_CONFIGURE_NOTIFY && as<xcb_configure_notify_event_t>(event).event != m_x->root() &&
               paneWindows().contains(as<xcb_configure_notify_event_t>(event).above_sibling)) {
        // The top window was raised once more, which changes no list of the window manager's.
        m_isStackingDue = true;
        flush();
    }
}

QList<X11Pane*> X11Overlay::livePanes() const
{
    QList<X11Pane*> panes(m_panes.begin(), m_panes.end());
    panes.removeAll(nullptr);
    return panes;
}

QList<xcb_window_t> X11Overlay::paneWindows(Pane::Role highest) const
{
    QList<xcb_window_t> seats;
    QList<xcb_window_t> others;
    for (const X11Pane* pane : livePanes()) {
        if (pane->role() <= highest)
            (pane->role() == Pane::Role::Seat ? seats : others) += pane->windows();
    }
    return seats + m_crowd.windows() + others;
}

} // namespace

std::unique_ptr<Overlay> connectX11()
{
    std::unique_ptr<X11Connection> x = X11Connection::open();
    return x ? std::make_unique<X11Overlay>(std::move(x)) : nullptr;
}

} // namespace petyard
