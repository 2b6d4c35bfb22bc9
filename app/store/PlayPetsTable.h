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

/// Whether this very `state.json` is kept already.
bool keepsPlayPetsSave(Database& database, const QByteArray& text);

/// Each kept `state.json` by its position, but for those whose part has come over: `marks` has `mark` with that
/// position for its %1.
Result<QMap<int, QByteArray>> loadPlayPetsSaves(Database& database, const QString& mark, const QSet<QString>& marks);

} // namespace petyard
