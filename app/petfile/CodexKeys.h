#pragma once

#include "core/Actions.h"
#include "petfile/JsonFile.h"
#include "petfile/SheetLayout.h"

namespace petyard {

/// Empty without the key, and with a warning too if it is of another shape.
std::optional<FrameGrid> frameGridOf(const Json& manifest, Findings& warnings);

/// The entries of `animations`. One warning names those that are left out.
QList<ClipPlan> animationsOf(const Json& manifest, Findings& warnings);

} // namespace petyard
