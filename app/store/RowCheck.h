#pragma once

#include "core/Folders.h"
#include "store/Database.h"

namespace petyard {

/// Whether the rows make sense, which sound pages do not promise. It takes any format, and is safe on any thread.
Status checkRows(Database& database, const Folders& folders);

} // namespace petyard
