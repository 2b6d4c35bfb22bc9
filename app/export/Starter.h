#pragma once

#include "core/Folders.h"

namespace petyard {

/// Writes a pet to draw over, named after its folder: a manifest, a labelled sheet, and a guide layer.
Status writeStarter(const QString& folder, const Folders& folders);

} // namespace petyard
