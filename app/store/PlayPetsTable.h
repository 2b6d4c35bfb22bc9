#pragma once

#include "playpets/Plan.h"
#include "store/Database.h"

namespace petyard {

struct PlayPetsRecord {
    playpets::History history;
    QStringList saveFolders; ///< The latest comes first.
};

Result<PlayPetsRecord> loadPlayPetsRecord(Database& database);

/// Notes what a plan brings over, and keeps its save's text. Call it inside a transaction.
Status recordPlan(Database& database, const playpets::Plan& plan, const QDateTime& now);

} // namespace petyard
