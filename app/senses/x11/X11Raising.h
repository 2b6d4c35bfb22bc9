#pragma once

#include "senses/Senses.h"
#include "senses/x11/X11Connection.h"

namespace petyard {

/// Asks the window manager, as a taskbar would. False if it has no such window.
bool raiseX11Window(X11Connection& x, const Senses::WindowHints& hints);

} // namespace petyard
