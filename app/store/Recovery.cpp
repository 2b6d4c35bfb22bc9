#include "store/Recovery.h"

#include "core/Text.h"
#include "petfile/Files.h"
#include "store/Migrations.h"
#include "store/Snapshots.h"

#include <QDir>

namespace petyard {
namespace {

/// Null if it is damaged. A fault of the disk or of permissions is an error, and no damage.
Result<std::unique_ptr<Database>> openIfSound(const Folders& folders)
{
    // To SQLite, no file and an empty one are a new database.
    const bool hadOne = !listSnapshots(folders.backups()).isEmpty();
    if (hadOne && QFileInfo(folders.database()).size() == 0)
        return std::unique_ptr<Database>();
    Result<std::unique_ptr<Database>> database = Database::open(folders.database());
    if (!database)
        return database;
    const std::optional<qint64> version = (*database)->number("PRAGMA user_version");
    if (version > shippedMigrations().size())
        return database;
    const Status checked = (*database)->checkPages();
    if ((*database)->isDamaged() || (version == 0 && hadOne))
        return std::unique_ptr<Database>();
    if (!checked)
        return checked.error();
    return database;
}

/// A kill at any step leaves no database or the damaged one, so the next start does it all again.
Result<QString> recover(const Folders& folders, const QDateTime& now)
{
    const QList<Snapshot> snapshots = listSnapshots(folders.backups());
    const auto newest = std::ranges::find_if(snapshots, &Snapshot::isValid);
    const QString aside = freeName(folders.damaged() + now.toString("/yyyy-MM-dd-HHmmss"), {});
    QString message = QFileInfo::exists(folders.database())
                          ? Text::tr("The database was damaged, and is set aside in %1.").arg(aside)
                          : Text::tr("The database was missing.");
    message += ' ' + (newest == snapshots.end()
                          ? Text::tr("No backup here could be used, so Petyard starts afresh. If you have a backup "
                                     "file, restore it from Settings.")
                          : Text::tr("The backup of %1 is loaded in its place. Anything newer than that is not in it.")
                                .arg(newest->date.toString(Qt::ISODate)));

    const Error failed{Text::tr("The database is damaged, and %1 cannot be written to mend it. Is the disk full or "
                                "read-only?")
                           .arg(folders.data)};
    const QString copy = folders.staging() + "/recovered";
    QDir().mkpath(folders.staging());
    QFile::remove(copy);
    if (!writeFile(folders.recoveryNotice(), message.toUtf8()) ||
        (newest != snapshots.end() && !QFile::copy(newest->path, copy)))
        return failed;
    for (const char* ending : {"", "-wal", "-shm", "-journal"}) {
        const QFileInfo file(folders.database() + ending);
        if (file.exists() && !moveFolder(file.filePath(), aside + '/' + file.fileName()))
            return failed;
    }
    if (newest != snapshots.end() &&
        !(QFile::setPermissions(copy, QFile::ReadOwner | QFile::WriteOwner) && moveFolder(copy, folders.database())))
        return failed;
    return message;
}

} // namespace

Result<OpenedDatabase> openDatabase(const Folders& folders, const QDateTime& now)
{
    Result<std::unique_ptr<Database>> database = openIfSound(folders);
    Result<QString> recovery = QString();
    if (database && !*database) {
        recovery = recover(folders, now);
        if (!recovery)
            return recovery.error();
        database = Database::open(folders.database());
        // A backup from before a restore has the pets in it too.
        if (database)
            std::ignore = (*database)->run("DROP TABLE IF EXISTS sqlar");
    }
    if (!database)
        return database.error();
    const Status migrated = migrate(**database, shippedMigrations(), [&]() -> Status {
        const Result<QString> taken = takeSnapshot(**database, folders, "before-upgrade", now.date());
        return taken ? Status(Done{}) : taken.error();
    });
    if (!migrated)
        return migrated.error();
    return OpenedDatabase{std::move(*database), *recovery};
}

QString takeRecoveryNotice(const Folders& folders)
{
    const Checked<QByteArray> notice = readFile(folders.recoveryNotice(), 64 * kibibyte);
    QFile::remove(folders.recoveryNotice());
    return notice ? QString::fromUtf8(*notice) : QString();
}

} // namespace petyard
