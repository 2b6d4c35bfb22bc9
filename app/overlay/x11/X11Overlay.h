#pragma once

#include "overlay/Overlay.h"

namespace petyard {

/// The tuned back end for X11 and XWayland. Null if no X server answers, or it lacks what is needed.
std::unique_ptr<Overlay> connectX11();

} // namespace petyard
