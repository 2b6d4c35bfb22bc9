#pragma once

#include "convert/Draft.h"

namespace petyard::convert {

/// A standard v2 sheet of a draft that has all nine states, for cards and for other hosts.
QImage baselineOf(const Draft& draft, bool isPixelArt);

} // namespace petyard::convert
