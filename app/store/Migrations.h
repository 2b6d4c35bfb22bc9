#pragma once

#include "store/Database.h"

namespace petyard {

/// The text of each file in `migrations/`, in order. A database's `user_version` is how many it has had.
QStringList shippedMigrations(const QString& folder = ":/migrations");

/// Readies a database for use. Each pending migration runs with its version in one transaction, once `backUp` has
/// succeeded. A database from a newer Petyard is refused unwritten.
Status migrate(Database& database, const QStringList& migrations, const std::function<Status()>& backUp);

} // namespace petyard
