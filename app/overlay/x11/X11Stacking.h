#pragma once

#include "senses/x11/X11Connection.h"

namespace petyard {

/// Stacks `panes`, given from the lowest up, above the managed windows' `frames`, and below whatever else is on show
/// above those: menus, notifications and a screen locker.
void stackAbove(const X11Connection& x, const QList<xcb_window_t>& panes, const QList<xcb_window_t>& frames);
/// Stacks them just under that window, or with none on top of all.
void stackUnder(const X11Connection& x, const QList<xcb_window_t>& panes, xcb_window_t above);

} // namespace petyard
