#pragma once

#include "core/Wardrobe.h"

namespace petyard {

/// One of the farm's animal sheets, as `readLook` takes it.
Attire animalAttire(const QString& path);

} // namespace petyard
