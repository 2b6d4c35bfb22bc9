#pragma once

#include "core/Folders.h"
#include "store/Database.h"

#include <QDateTime>

namespace petyard {

struct OpenedDatabase {
    std::unique_ptr<Database> database;
    QString recovery; ///< What to tell the user, if it was damaged.
};

/// The data folder's database, checked and in the present format. One that is damaged, empty or missing gives way to
/// the newest valid backup, and is set aside whole. One from a newer Petyard is refused unwritten.
Result<OpenedDatabase> openDatabase(const Folders& folders, const QDateTime& now);

/// The message of a recovery that no window has shown yet, once.
QString takeRecoveryNotice(const Folders& folders);

} // namespace petyard
