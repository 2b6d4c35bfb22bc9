#pragma once

#include "convert/Draft.h"

namespace petyard::convert {

/// Gives an anchored draft each of the nine states. What its artist did not draw is acted by moving what they did.
void actMissingStates(Draft& draft, bool isPixelArt);

} // namespace petyard::convert
