#pragma once

#include "core/Folders.h"

namespace petyard {

/// Writes a pet to draw over, named after its folder: a manifest, a labelled sheet, and a guide layer.
/// With actions, also an action sheet of every clip, with a guide of its own.
Status writeStarter(const QString& folder, bool withActions, const Folders& folders);

} // namespace petyard
