#include "overlay/x11/X11Pane.h"

#include <xcb/shape.h>

namespace petyard {
namespace {

Qt::MouseButton buttonOf(xcb_button_t button)
{
    return button == XCB_BUTTON_INDEX_1   ? Qt::LeftButton
           : button == XCB_BUTTON_INDEX_3 ? Qt::RightButton
                                          : Qt::NoButton;
}

/// How far the window that takes a walker's clicks may fall behind it.
constexpr int longestCatcherLag = 8;

void setShape(const X11Connection& x, xcb_window_t window, xcb_shape_kind_t kind, const QRegion& region)
{
    const xcb_xfixes_region_t shape = x.createRegion(region);
    xcb_xfixes_set_window_shape_region(x.xcb(), window, kind, 0, 0, shape);
    xcb_xfixes_destroy_region(x.xcb(), shape);
}

} // namespace

xcb_window_t createClearWindow(const X11Connection& x, const QRect& rect, uint32_t events, xcb_cursor_t cursor)
{
    const xcb_window_t window = xcb_generate_id(x.xcb());
    const std::array<uint32_t, 6> values{0, 0, 1, events, x.colormap(), cursor};
    xcb_create_window(x.xcb(), 32, window, x.root(), static_cast<int16_t>(rect.x()), static_cast<int16_t>(rect.y()),
                      rect.width(), rect.height(), 0, XCB_WINDOW_CLASS_INPUT_OUTPUT, x.visual(),
                      XCB_CW_BACK_PIXEL | XCB_CW_BORDER_PIXEL | XCB_CW_OVERRIDE_REDIRECT | XCB_CW_EVENT_MASK |
                          XCB_CW_COLORMAP | XCB_CW_CURSOR,
                      values.data());
    // Compositors draw no shadow, frame or blur for what is being dragged.
    xcb_change_property(x.xcb(), XCB_PROP_MODE_REPLACE, window, x.atoms()._NET_WM_WINDOW_TYPE, XCB_ATOM_ATOM, 32, 1,
                        &x.atoms()._NET_WM_WINDOW_TYPE_DND);
    constexpr char windowClass[] = "petyard-friend\0Petyard";
    xcb_change_property(x.xcb(), XCB_PROP_MODE_REPLACE, window, XCB_ATOM_WM_CLASS, XCB_ATOM_STRING, 8,
                        sizeof windowClass, windowClass);
    setShape(x, window, XCB_SHAPE_SK_INPUT, {});
    return window;
}

X11Pane::X11Pane(X11Connection& x, Role role, xcb_cursor_t cursor, const double& scale)
    : m_x(x), m_role(role), m_scale(scale),
      m_cursor(cursor), m_own{createClearWindow(x, {0, 0, 1, 1}, events(), cursor)}
{
    connect(&x, &X11Connection::received, this, &X11Pane::handle);
}

X11Pane::~X11Pane()
{
    for (const xcb_window_t window : windows())
        xcb_destroy_window(m_x.xcb(), window);
}

QList<xcb_window_t> X11Pane::windows() const
{
    return m_catcher.window == XCB_NONE ? QList{m_own.window} : QList{m_own.window, m_catcher.window};
}

uint32_t X11Pane::events() const
{
    return XCB_EVENT_MASK_BUTTON_PRESS | XCB_EVENT_MASK_BUTTON_RELEASE | XCB_EVENT_MASK_BUTTON_MOTION |
           (m_role != Role::Ornament ? XCB_EVENT_MASK_POINTER_MOTION : 0) |
           (m_role == Role::Menu || m_role == Role::Friend ? XCB_EVENT_MASK_LEAVE_WINDOW : 0);
}

void X11Pane::setTitle(const QString& title)
{
    const QByteArray text = title.toUtf8();
    for (const xcb_atom_t property : {xcb_atom_t{XCB_ATOM_WM_NAME}, m_x.atoms()._NET_WM_NAME}) {
        xcb_change_property(m_x.xcb(), XCB_PROP_MODE_REPLACE, m_own.window, property, m_x.atoms().UTF8_STRING, 8,
                            text.size(), text.constData());
    }
}

void X11Pane::show(const SharedSlide& slide, QPointF topLeft)
{
    m_slide = std::static_pointer_cast<const X11Slide>(slide);
    const QRect wanted((topLeft * m_scale).toPoint(), m_slide->size());
    m_hasStopped = std::exchange(m_rect, wanted) == wanted;
    m_hasMoved |= !m_hasStopped;
}

void X11Pane::setInput(const QRegion& region)
{
    m_input = region;
}

void X11Pane::send()
{
    if (!m_slide)
        return;
    xcb_connection_t* const xcb = m_x.xcb();
    const bool isFirst = m_background == nullptr;
    const bool wasInStrip = std::exchange(m_isInStrip, false);
    const bool wasShaped = wasInStrip || (m_background && m_background->shape() != XCB_NONE);
    const bool isNew = std::exchange(m_background, m_slide) != m_slide || wasInStrip;
    // First, so that it does not show where it last was.
    if (wasInStrip)
        place(m_own);
    if (isNew) {
        const xcb_pixmap_t pixmap = m_slide->pixmap();
        xcb_change_window_attributes(xcb, m_own.window, XCB_CW_BACK_PIXMAP, &pixmap);
        if (m_slide->shape() != XCB_NONE || wasShaped)
            xcb_xfixes_set_window_shape_region(xcb, m_own.window, XCB_SHAPE_SK_BOUNDING, 0, 0, m_slide->shape());
        xcb_clear_area(xcb, 0, m_own.window, 0, 0, 0, 0);
    }
    place(m_own);
    takeInput(m_own, m_input);
    takeInput(m_catcher, {});
    if (isFirst)
        xcb_map_window(xcb, m_own.window);
    m_hasMoved = false;
}

bool X11Pane::sendInputOnly()
{
    // Neither window is ever unmapped, since that would end a drag which began on it.
    if (!std::exchange(m_isInStrip, true))
        setShape(m_x, m_own.window, XCB_SHAPE_SK_BOUNDING, {});
    const bool isNew = m_catcher.window == XCB_NONE;
    if (isNew) {
        m_catcher = {xcb_generate_id(m_x.xcb()), {}, QRect(0, 0, 1, 1)};
        const std::array<uint32_t, 3> values{1, events(), m_cursor};
        xcb_create_window(m_x.xcb(), 0, m_catcher.window, m_x.root(), 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_ONLY,
                          XCB_COPY_FROM_PARENT, XCB_CW_OVERRIDE_REDIRECT | XCB_CW_EVENT_MASK | XCB_CW_CURSOR,
                          values.data());
    }
    if (m_hasStopped || m_catcher.rect.size() != m_rect.size() ||
        (m_catcher.rect.topLeft() - m_rect.topLeft()).manhattanLength() > longestCatcherLag * m_scale)
        place(m_catcher);
    takeInput(m_catcher, m_input);
    if (isNew)
        xcb_map_window(m_x.xcb(), m_catcher.window);
    m_hasMoved = false;
    return isNew;
}

void X11Pane::place(Told& told)
{
    if (std::exchange(told.rect, m_rect) == m_rect)
        return;
    const std::array values{m_rect.x(), m_rect.y(), m_rect.width(), m_rect.height()};
    m_x.ignoreOwnMoves();
    xcb_configure_window(m_x.xcb(), told.window,
                         XCB_CONFIG_WINDOW_X | XCB_CONFIG_WINDOW_Y | XCB_CONFIG_WINDOW_WIDTH | XCB_CONFIG_WINDOW_HEIGHT,
                         values.data());
}

void X11Pane::takeInput(Told& told, const QRegion& region)
{
    if (std::exchange(told.input, region) != region)
        setShape(m_x, told.window, XCB_SHAPE_SK_INPUT, region);
}

void X11Pane::handle(const xcb_generic_event_t& event)
{
    // These four events share their first fields.
    const auto& pointer = as<xcb_button_press_event_t>(event);
    const int type = typeOf(event);
    if (type < XCB_BUTTON_PRESS || type > XCB_LEAVE_NOTIFY || !windows().contains(pointer.event))
        return;
    const QPointF position = QPointF(pointer.root_x, pointer.root_y) / m_scale;
    if (type == XCB_MOTION_NOTIFY)
        emit moved(position);
    else if (type == XCB_LEAVE_NOTIFY)
        emit pointerLeft();
    else if (type == XCB_BUTTON_PRESS)
        emit pressed(buttonOf(pointer.detail), position);
    else if (type == XCB_BUTTON_RELEASE)
        emit released(buttonOf(pointer.detail), position);
}

} // namespace petyard
