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

/// The newest whose rows make sense too.
std::optional<Snapshot> newestGoodSnapshot(const Folders& folders);

/// Writes a copy of the database to a new path, and checks the copy.
Status copyDatabase(Database& database, const QString& path);

/// Files a finished copy in `folder`, durably. Gives its new path.
Result<QString> fileSnapshot(const QString& copy, const QString& folder, const QString& kind, QDate today);

/// Lets the older ones of a kind go.
void rotateSnapshots(const QString& folder, const QString& kind);

/// All three. A copy whose rows make no sense is filed as `faulty`, so that it pushes no good one out.
Result<QString> takeSnapshot(Database& database, const Folders& folders, const QString& kind, QDate today);

/// Takes a friend's messages out of the automatic backups.
Status eraseFromSnapshots(const Folders& folders, const QString& friendId);

} // namespace petyard
