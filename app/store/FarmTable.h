#pragma once

#include "store/Database.h"

namespace petyard {

/// Empty if the farm has not been opened.
Result<std::optional<QString>> loadFarmRecord(Database& database);
Status saveFarmRecord(Database& database, const QString& record);

} // namespace petyard
