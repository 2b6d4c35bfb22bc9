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

} // namespace

X11Pane::X11Pane(X11Connection& x, Role role, xcb_cursor_t cursor, const double& scale)
    : m_x(x), m_role(role), m_scale(scale), m_window(xcb_generate_id(x.xcb()))
{
    const uint32_t events = XCB_EVENT_MASK_BUTTON_PRESS | XCB_EVENT_MASK_BUTTON_RELEASE | XCB_EVENT_MASK_BUTTON_MOTION |
                            (role != Role::Ornament ? XCB_EVENT_MASK_POINTER_MOTION : 0) |
                            (role == Role::Menu || role == Role::Friend ? XCB_EVENT_MASK_LEAVE_WINDOW : 0);
    const std::array<uint32_t, 5> values{0, 1, events, x.colormap(), cursor};
    xcb_create_window(x.xcb(), 32, m_window, x.root(), 0, 0, 1, 1, 0, XCB_WINDOW_CLASS_INPUT_OUTPUT, x.visual(),
                      XCB_CW_BORDER_PIXEL | XCB_CW_OVERRIDE_REDIRECT | XCB_CW_EVENT_MASK | XCB_CW_COLORMAP |
                          XCB_CW_CURSOR,
                      values.data());
    // Compositors draw no shadow, frame or blur for what is being dragged.
    xcb_change_property(x.xcb(), XCB_PROP_MODE_REPLACE, m_window, x.atoms()._NET_WM_WINDOW_TYPE, XCB_ATOM_ATOM, 32, 1,
                        &x.atoms()._NET_WM_WINDOW_TYPE_DND);
    constexpr char windowClass[] = "petyard-friend\0Petyard";
    xcb_change_property(x.xcb(), XCB_PROP_MODE_REPLACE, m_window, XCB_ATOM_WM_CLASS, XCB_ATOM_STRING, 8,
                        sizeof windowClass, windowClass);
    setInput({});
    connect(&x, &X11Connection::received, this, &X11Pane::handle);
}

X11Pane::~X11Pane()
{
    xcb_destroy_window(m_x.xcb(), m_window);
}

void X11Pane::setTitle(const QString& title)
{
    const QByteArray text = title.toUtf8();
    for (const xcb_atom_t property : {xcb_atom_t{XCB_ATOM_WM_NAME}, m_x.atoms()._NET_WM_NAME}) {
        xcb_change_property(m_x.xcb(), XCB_PROP_MODE_REPLACE, m_window, property, m_x.atoms().UTF8_STRING, 8,
                            text.size(), text.constData());
    }
}

void X11Pane::show(const SharedSlide& slide, QPointF topLeft)
{
    xcb_connection_t* const xcb = m_x.xcb();
    const auto& next = static_cast<const X11Slide&>(*slide);
    const bool isFirst = m_slide == nullptr;
    const bool isNew = &next != m_slide.get();
    if (isNew) {
        const xcb_pixmap_t pixmap = next.pixmap();
        xcb_change_window_attributes(xcb, m_window, XCB_CW_BACK_PIXMAP, &pixmap);
        if (next.shape() != XCB_NONE || (m_slide && m_slide->shape() != XCB_NONE))
            xcb_xfixes_set_window_shape_region(xcb, m_window, XCB_SHAPE_SK_BOUNDING, 0, 0, next.shape());
        xcb_clear_area(xcb, 0, m_window, 0, 0, 0, 0);
        m_slide = std::static_pointer_cast<const X11Slide>(slide);
    }
    if (const QRect wanted((topLeft * m_scale).toPoint(), next.size()); std::exchange(m_geometry, wanted) != wanted) {
        const std::array values{wanted.x(), wanted.y(), wanted.width(), wanted.height()};
        m_x.ignoreOwnMoves();
        xcb_configure_window(xcb, m_window,
                             XCB_CONFIG_WINDOW_X | XCB_CONFIG_WINDOW_Y | XCB_CONFIG_WINDOW_WIDTH |
                                 XCB_CONFIG_WINDOW_HEIGHT,
                             values.data());
    }
    if (isFirst)
        xcb_map_window(xcb, m_window);
}

void X11Pane::setInput(const QRegion& region)
{
    const xcb_xfixes_region_t input = m_x.createRegion(region);
    xcb_xfixes_set_window_shape_region(m_x.xcb(), m_window, XCB_SHAPE_SK_INPUT, 0, 0, input);
    xcb_xfixes_destroy_region(m_x.xcb(), input);
}

void X11Pane::handle(const xcb_generic_event_t& event)
{
    // These four events share their first fields.
    const auto& pointer = as<xcb_button_press_event_t>(event);
    const int type = typeOf(event);
    if (type < XCB_BUTTON_PRESS || type > XCB_LEAVE_NOTIFY || pointer.event != m_window)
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
