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

/// Stands among the keepsakes' marks once that save's garden has come over.
inline QString markOfSave(int position)
{
    return QString("playpets save %1").arg(position);
}

/// Each kept `state.json` by its position, but for those whose mark is given.
Result<QMap<int, QByteArray>> loadPlayPetsSaves(Database& database, const QSet<QString>& exceptMarked);

} // namespace petyard
