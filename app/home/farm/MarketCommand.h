#pragma once

#include "home/Commands.h"

namespace petyard {

/// The row of the command table. A program of its own does the work, so that the app links no server.
Command marketCommand();

} // namespace petyard
