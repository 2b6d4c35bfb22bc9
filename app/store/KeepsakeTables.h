#pragma once

#include "life/Keepsakes.h"
#include "store/Database.h"

namespace petyard {

Result<Keepsakes> loadKeepsakes(Database& database);
/// Only plants and surprises are ever taken away.
Status saveKeepsakes(Database& database, const Keepsakes& keepsakes);

} // namespace petyard
