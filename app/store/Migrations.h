#pragma once

#include "store/Database.h"

namespace petyard {

/// The text of each file in `migrations/`, in order. A database's `user_version` is how many it has had.
QStringList shippedMigrations();

/// Readies a database for use. Each pending migration runs with its version in one transaction, after a copy of the
/// database has gone into `backupFolder`. A database from a newer Petyard is refused unwritten.
Status migrate(Database& database, const QStringList& migrations, const QString& backupFolder);

} // namespace petyard
