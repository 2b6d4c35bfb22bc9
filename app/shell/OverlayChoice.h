#pragma once

#include "overlay/Overlay.h"

namespace petyard {

/// The best back end that this desktop offers, or the one that `PETYARD_OVERLAY` names if it works here.
/// Null where friends cannot go on the desktop at all.
std::unique_ptr<Overlay> chooseOverlay(const Clock& clock);
/// The overlay's senses, with whatever else this desktop tells. Null where there is nothing to add.
std::unique_ptr<Senses> extendSenses(Overlay& overlay);

} // namespace petyard
