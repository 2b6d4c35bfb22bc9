#include "senses/x11/X11Connection.h"

#include <xcb/randr.h>
#include <xcb/xcb_renderutil.h>

#include <cstring>

namespace petyard {
namespace {

constexpr uint32_t longestProperty = 4096;

xcb_visualid_t visualWithAlpha(const xcb_screen_t* screen)
{
    for (auto depth = xcb_screen_allowed_depths_iterator(screen); depth.rem > 0; xcb_depth_next(&depth)) {
        if (depth.data->depth == 32 && depth.data->visuals_len > 0)
            return xcb_depth_visuals(depth.data)->visual_id;
    }
    return 0;
}

} // namespace

std::unique_ptr<X11Connection> X11Connection::open()
{
    int screen = 0;
    xcb_connection_t* xcb = xcb_connect(nullptr, &screen);
    std::unique_ptr<X11Connection> connection(new X11Connection(xcb, screen));
    return connection->prepare() ? std::move(connection) : nullptr;
}

X11Connection::X11Connection(xcb_connection_t* xcb, int screen) : m_xcb(xcb), m_screen(screen) {}

X11Connection::~X11Connection()
{
    m_notifier.setEnabled(false);
    if (m_hasAtoms)
        xcb_ewmh_connection_wipe(&m_ewmh);
    xcb_disconnect(m_xcb);
}

bool X11Connection::prepare()
{
    if (xcb_connection_has_error(m_xcb) != 0)
        return false;
    m_hasAtoms = xcb_ewmh_init_atoms_replies(&m_ewmh, xcb_ewmh_init_atoms(m_xcb, &m_ewmh), nullptr) != 0;
    if (!m_hasAtoms || !hasExtension("XFIXES") || !hasExtension("SHAPE") || !hasExtension("RANDR"))
        return false;
    m_root = screen()->root;
    m_visual = visualWithAlpha(screen());
    // Each extension wants to be told which version its client speaks.
    xcb_discard_reply(m_xcb, xcb_xfixes_query_version(m_xcb, 2, 0).sequence);
    const auto randr = owned(xcb_randr_query_version_reply(m_xcb, xcb_randr_query_version(m_xcb, 1, 5), nullptr));
    if (m_visual == 0 || !randr || randr->minor_version < 5)
        return false;

    if (const auto formats = owned(hasExtension("RENDER") ? xcb_render_query_pict_formats_reply(
                                                                m_xcb, xcb_render_query_pict_formats(m_xcb), nullptr)
                                                          : nullptr)) {
        if (const xcb_render_pictvisual_t* format = xcb_render_util_find_visual_format(formats.get(), m_visual))
            m_pictureFormat = format->format;
    }
    m_colormap = xcb_generate_id(m_xcb);
    xcb_create_colormap(m_xcb, XCB_COLORMAP_ALLOC_NONE, m_colormap, m_root, m_visual);
    m_notifier.setSocket(xcb_get_file_descriptor(m_xcb));
    m_notifier.setEnabled(true);
    connect(&m_notifier, &QSocketNotifier::activated, this, &X11Connection::read);
    return true;
}

xcb_atom_t X11Connection::atom(const char* name) const
{
    const auto reply = owned(xcb_intern_atom_reply(m_xcb, xcb_intern_atom(m_xcb, 0, std::strlen(name), name), nullptr));
    return reply ? reply->atom : xcb_atom_t{XCB_ATOM_NONE};
}

bool X11Connection::hasExtension(const char* name) const
{
    const auto reply =
        owned(xcb_query_extension_reply(m_xcb, xcb_query_extension(m_xcb, std::strlen(name), name), nullptr));
    return reply && reply->present != 0;
}

xcb_xfixes_region_t X11Connection::createRegion(const QRegion& region) const
{
    std::vector<xcb_rectangle_t> rectangles;
    for (const QRect& rect : region) {
        rectangles.push_back({static_cast<int16_t>(rect.x()), static_cast<int16_t>(rect.y()),
                              static_cast<uint16_t>(rect.width()), static_cast<uint16_t>(rect.height())});
    }
    const xcb_xfixes_region_t created = xcb_generate_id(m_xcb);
    xcb_xfixes_create_region(m_xcb, created, rectangles.size(), rectangles.data());
    return created;
}

xcb_render_picture_t X11Connection::createPicture(xcb_drawable_t drawable) const
{
    const xcb_render_picture_t picture = xcb_generate_id(m_xcb);
    xcb_render_create_picture(m_xcb, picture, drawable, m_pictureFormat, 0, nullptr);
    return picture;
}

void X11Connection::selectEvents(xcb_window_t window, uint32_t mask) const
{
    xcb_change_window_attributes(m_xcb, window, XCB_CW_EVENT_MASK, &mask);
}

xcb_get_property_cookie_t X11Connection::askNumbers(xcb_window_t window, xcb_atom_t property) const
{
    return xcb_get_property(m_xcb, 0, window, property, XCB_ATOM_ANY, 0, longestProperty);
}

QList<uint32_t> X11Connection::numbers(xcb_get_property_cookie_t asked) const
{
    const auto reply = owned(xcb_get_property_reply(m_xcb, asked, nullptr));
    if (!reply || reply->format != 32)
        return {};
    const auto* first = static_cast<const uint32_t*>(xcb_get_property_value(reply.get()));
    return {first, first + reply->value_len};
}

void X11Connection::selectRootEvents(uint32_t mask)
{
    m_rootEvents = mask;
    selectEvents(root(), mask);
}

void X11Connection::ignoreOwnMoves()
{
    if (!std::exchange(m_ignoresMoves, true))
        selectEvents(root(), m_rootEvents & ~XCB_EVENT_MASK_SUBSTRUCTURE_NOTIFY);
}

void X11Connection::flush()
{
    if (std::exchange(m_ignoresMoves, false))
        selectEvents(root(), m_rootEvents);
    xcb_flush(m_xcb);
    const bool wasIdle = m_waiting.empty();
    while (xcb_generic_event_t* event = xcb_poll_for_queued_event(m_xcb))
        m_waiting.push_back(owned(event));
    if (wasIdle && !m_waiting.empty())
        QMetaObject::invokeMethod(this, &X11Connection::read, Qt::QueuedConnection);
}

void X11Connection::read()
{
    if (xcb_generic_event_t* event = xcb_poll_for_event(m_xcb))
        m_waiting.push_back(owned(event));
    flush();
    while (!m_waiting.empty()) {
        const XcbOwned<xcb_generic_event_t> event = std::move(m_waiting.front());
        m_waiting.pop_front();
        // An error is type 0. Other programs' windows can go at any moment, so errors are expected.
        if (event->response_type != 0)
            emit received(*event);
    }
    flush();
    if (xcb_connection_has_error(m_xcb) != 0)
        m_notifier.setEnabled(false);
}

} // namespace petyard
