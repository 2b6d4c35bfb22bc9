#pragma once

#include "core/Folders.h"
#include "store/Database.h"

#include <QDate>

namespace petyard {

/// An automatic backup in the `backups` folder. Its name is `NUMBER-KIND-DATE-CHECKSUM.db`: the number gives the order,
/// which a wrong clock cannot upset.
struct Snapshot {
    QString path;
    int number = 0;
    QString kind;
    QDate date;
    QString checksum;

    /// Whether it is still what was written, and a sound database.
    bool isValid() const;
};

/// Newest first.
QList<Snapshot> listSnapshots(const QString& folder);

/// Writes a copy of the database to a new path, and checks the copy.
Status copyDatabase(Database& database, const QString& path);

/// Files a finished copy in `folder`, durably, and only then lets older ones of its kind go. Gives its new path.
Result<QString> fileSnapshot(const QString& copy, const QString& folder, const QString& kind, QDate today);

/// Both of the above.
Result<QString> takeSnapshot(Database& database, const Folders& folders, const QString& kind, QDate today);

/// Takes a friend's messages out of the automatic backups, but for those from before a restore.
Status eraseFromSnapshots(const Folders& folders, const QString& friendId);

/// SHA-256 of a file's first bytes, or of all of it. Empty if it cannot be read.
QByteArray digestOf(const QString& path, qint64 bytes = -1);

} // namespace petyard
