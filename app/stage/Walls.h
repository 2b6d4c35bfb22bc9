#pragma once

#include "core/Screens.h"
#include "stage/Ground.h"

namespace petyard {

/// The sides of work areas that lead to no other monitor, and the sides of windows that nothing covers.
QList<Wall> wallsFor(const QRectF& body, const Screens& screens);

} // namespace petyard
