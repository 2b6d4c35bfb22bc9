#pragma once

#include "core/Settings.h"
#include "store/Database.h"

namespace petyard {

Result<Settings> loadSettings(Database& database);

/// Call it inside a transaction.
Status saveSettings(Database& database, const Settings& settings);

} // namespace petyard
