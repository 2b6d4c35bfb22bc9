#pragma once

#include "core/Folders.h"
#include "store/Database.h"

#include <QDateTime>

namespace petyard {

struct OpenedDatabase {
    std::unique_ptr<Database> database;
    QString recovery;         ///< What to tell the user, if it was damaged.
    bool wasCutShort = false; ///< By less than a page, which leaves the pages sound and the last row perhaps not.
};

/// The data folder's database, checked and in the present format. One that is damaged, empty or missing gives way to
/// the newest valid backup, and is set aside whole. One from a newer Petyard is refused unwritten.
Result<OpenedDatabase> openDatabase(const Folders& folders, const QDateTime& now);

struct Rescue {
    bool isWhole = false; ///< Otherwise the newest backup is what lies there now.
    QString aside;        ///< Where the damaged files went.
};

/// For an open database whose files were lost or damaged under it: puts what the connection can still read in their
/// place, or else the newest valid backup. On success the caller has to close it and open it again.
Result<Rescue> rescueDatabase(Database& open, const Folders& folders, const QDateTime& now);

/// The message of a recovery that no window has shown yet, once.
QString takeRecoveryNotice(const Folders& folders);

} // namespace petyard
