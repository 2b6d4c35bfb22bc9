#pragma once

#include "store/Database.h"

// A backup in one file: a copy of the database, with the imported pets' files in one more table, and then the SHA-256
// of all that. The table is an SQLite Archive, so `sqlite3 FILE -Ax` gets the pets out without Petyard.
namespace petyard {

struct BundleContents {
    qint64 friends = 0;
    qint64 messages = 0;
    std::optional<qint64> pets; ///< None for an automatic backup, which is the database alone.
};

/// Writes a database and a folder of pets to a new path. Safe on any thread.
Result<BundleContents> writeBundle(const QString& database, const QString& pets, const QString& path);

/// Checks a bundle or an automatic backup, and unpacks it: its database, in the present format, to the new path
/// `database`, and its pets into the new folder `pets`. Safe on any thread.
Result<BundleContents> unpackBundle(const QString& path, const QString& database, const QString& pets);

/// Gives each table of `live` the rows that the attached database `source` has. Call it inside a transaction.
Status replaceRows(Database& live, const QString& source);

} // namespace petyard
