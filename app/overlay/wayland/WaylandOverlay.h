#pragma once

#include "overlay/Overlay.h"

namespace petyard {

/// The back end for compositors with a layer shell. Null if no Wayland display answers, or if it has none.
std::unique_ptr<Overlay> connectWayland(Millis awayAfterMs = Senses::awayAfterMs);

} // namespace petyard
