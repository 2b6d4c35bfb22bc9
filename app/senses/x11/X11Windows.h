#pragma once

#include "senses/x11/X11Connection.h"

#include <QHash>
#include <QSet>
#include <QTimer>

namespace petyard {

/// A window that the window manager handles, in the server's pixels.
struct X11Client {
    xcb_window_t id = 0;
    xcb_window_t frame = 0; ///< Its ancestor below the root.
    QRect rect;             ///< With its title bar, and without a shadow that it draws itself.
    bool isInSight = false;
    bool isOrdinary = false; ///< Not a panel, the desktop, a splash screen or the like.
    bool isFullscreen = false;
    bool isBorderless = false; ///< And not maximised.
    bool floats = false;       ///< A dialog, or kept above others.
    QList<uint32_t> strut;     ///< What it takes from the edges, as `_NET_WM_STRUT_PARTIAL` has it.
    bool hasKeyboard = false;

    bool operator==(const X11Client&) const = default;
};

/// The first of a window's types that the standard has. Desktops put their own before it.
xcb_atom_t standardType(const X11Connection& x, const QList<uint32_t>& types);

/// From the lowest up.
QList<uint32_t> managedWindows(const X11Connection& x);

/// Follows the managed windows by their events, for as long as it lives.
class X11Windows {
public:
    /// `changed` is called at most once a frame, and not for the first reading.
    X11Windows(X11Connection& x, std::function<void()> changed);
    ~X11Windows();
    Q_DISABLE_COPY_MOVE(X11Windows)

    /// From the lowest up.
    const QList<X11Client>& clients() const { return m_clients; }

private:
    void handle(const xcb_generic_event_t& event);
    void noteChange(xcb_window_t window);
    bool refresh();
    X11Client read(xcb_window_t id, xcb_window_t frame) const;
    xcb_window_t follow(xcb_window_t id) const;

    X11Connection& m_x;
    xcb_atom_t m_ownShadow;
    bool m_tiles; ///< Under i3 a lone window fills its monitor, and is not marked as maximised.
    QList<X11Client> m_clients;
    QSet<xcb_window_t> m_changed;
    QSet<xcb_window_t> m_reframed;
    QTimer m_gathering;
};

} // namespace petyard
