#pragma once

#include "core/Agenda.h"
#include "store/Database.h"

namespace petyard {

Result<Agenda> loadAgenda(Database& database);
Status saveAgenda(Database& database, const Agenda& agenda);

} // namespace petyard
