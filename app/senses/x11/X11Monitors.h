#pragma once

#include "core/Screens.h"
#include "senses/x11/X11Windows.h"

namespace petyard {

/// The monitors as the server has them, in its pixels.
struct X11Monitors {
    QList<QRect> areas; ///< The primary one comes first.
    QRect root;
    QRect workArea; ///< The window manager's: one rectangle for all monitors.

    static X11Monitors read(const X11Connection& x);

    /// With what the clients make of them, in units of `scale` pixels.
    Screens screens(const QList<X11Client>& clients, double scale) const;
};

/// Whether the X server is a guest of a Wayland compositor.
bool isXWayland(const X11Connection& x);

} // namespace petyard
