#pragma once

#include <QList>
#include <QObject>
#include <QRegion>
#include <QSocketNotifier>

#include <xcb/render.h>
#include <xcb/xcb_ewmh.h>
#include <xcb/xfixes.h>

#include <deque>
#include <memory>

namespace petyard {

/// A reply or an event, which xcb leaves to its caller to free.
template <typename T>
using XcbOwned = std::unique_ptr<T, decltype(&std::free)>;

template <typename T>
XcbOwned<T> owned(T* allocated)
{
    return {allocated, &std::free};
}

/// A connection to the X server apart from Qt's, whose reader thread would double every wake-up.
class X11Connection : public QObject {
    Q_OBJECT

public:
    /// Null if no server answers, or it lacks transparency or an extension that is needed.
    static std::unique_ptr<X11Connection> open();
    ~X11Connection() override;

    xcb_connection_t* xcb() const { return m_xcb; }
    const xcb_ewmh_connection_t& atoms() const { return m_ewmh; }
    xcb_window_t root() const { return m_root; }
    xcb_atom_t compositorSelection() const { return m_ewmh._NET_WM_CM_Sn[m_screen]; }
    xcb_screen_t* screen() const { return m_ewmh.screens[m_screen]; }
    /// Of depth 32, with alpha.
    xcb_visualid_t visual() const { return m_visual; }
    xcb_colormap_t colormap() const { return m_colormap; }

    xcb_atom_t atom(const char* name) const;
    bool hasExtension(const char* name) const;
    int firstEventOf(xcb_extension_t& extension) const
    {
        return xcb_get_extension_data(m_xcb, &extension)->first_event;
    }
    xcb_xfixes_region_t createRegion(const QRegion& region) const;
    bool canCompose() const { return m_pictureFormat != XCB_NONE; }
    /// Of a window or a pixmap with alpha.
    xcb_render_picture_t createPicture(xcb_drawable_t drawable) const;
    void selectEvents(xcb_window_t window, uint32_t mask) const;
    void selectRootEvents(uint32_t mask);
    /// Until the next flush. The root would report each step of a friend back, and wake the app for it.
    void ignoreOwnMoves();
    xcb_get_property_cookie_t askNumbers(xcb_window_t window, xcb_atom_t property) const;
    /// Empty if the property or its window is gone.
    QList<uint32_t> numbers(xcb_get_property_cookie_t asked) const;

    /// Sends what is pending. Call it after waiting for a reply too, which may have taken events off the socket.
    void flush();

signals:
    /// From the event loop, and never from within a call.
    void received(const xcb_generic_event_t& event);

private:
    X11Connection(xcb_connection_t* xcb, int screen);
    bool prepare();
    void read();

    xcb_connection_t* m_xcb;
    int m_screen;
    xcb_ewmh_connection_t m_ewmh{};
    bool m_hasAtoms = false;
    xcb_window_t m_root = 0;
    xcb_visualid_t m_visual = 0;
    xcb_colormap_t m_colormap = 0;
    xcb_render_pictformat_t m_pictureFormat = XCB_NONE;
    uint32_t m_rootEvents = 0;
    bool m_ignoresMoves = false;
    QSocketNotifier m_notifier{QSocketNotifier::Read};
    std::deque<XcbOwned<xcb_generic_event_t>> m_waiting;
};

template <typename Event>
const Event& as(const xcb_generic_event_t& event)
{
    return reinterpret_cast<const Event&>(event);
}

inline int typeOf(const xcb_generic_event_t& event)
{
    return event.response_type & ~0x80;
}

} // namespace petyard
