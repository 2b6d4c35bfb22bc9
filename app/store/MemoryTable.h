#pragma once

#include "core/Memory.h"
#include "store/Database.h"

namespace petyard {

/// The newest first.
Result<QList<Memory>> loadMemories(Database& database, const QString& friendId);
/// In place of one that says the same. One that is not to be kept lasts until the app quits, and takes the place of
/// none that is kept.
Status addMemory(Database& database, const QString& friendId, const Memory& memory, bool keep);
/// That one, or else all.
Status eraseMemories(Database& database, const QString& friendId, std::optional<qint64> id = {});

} // namespace petyard
