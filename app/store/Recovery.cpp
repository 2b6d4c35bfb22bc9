#include "store/Recovery.h"

#include "core/Text.h"
#include "petfile/Files.h"
#include "petfile/Writing.h"
#include "store/Migrations.h"
#include "store/Snapshots.h"

#include <QDir>

#include <filesystem>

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

/// The size that the database would have with its last page whole, if that is cut short.
std::optional<qint64> sizeBeforeCut(const Folders& folders)
{
    constexpr qint64 pageBytes = 4096;
    const qint64 size = QFileInfo(folders.database()).size();
    // A checkpoint that failed half way leaves such a size too, with the whole page in the log.
    const bool isCut = size % pageBytes != 0 && QFileInfo(folders.database() + "-wal").size() == 0;
    return isCut ? std::optional((size / pageBytes + 1) * pageBytes) : std::nullopt;
}

Error cannotMend(const Folders& folders)
{
    return {Text::tr("The database is damaged, and %1 cannot be written to mend it. Is the disk full or read-only?")
                .arg(folders.data)};
}

QString placeAside(const Folders& folders, const QDateTime& now)
{
    return freeName(folders.damaged() + now.toString("/yyyy-MM-dd-HHmmss"), {});
}

/// Sets the database's files aside, and moves `copy` in if there is one. A kill at any step leaves no database or the
/// damaged one, so the next start recovers.
bool replaceDatabase(const Folders& folders, const QString& copy, const QString& aside)
{
    for (const char* ending : {"", "-wal", "-shm", "-journal"}) {
        const QFileInfo file(folders.database() + ending);
        if (file.exists() && !movePath(file.filePath(), aside + '/' + file.fileName()))
            return false;
    }
    return copy.isEmpty() || movePath(copy, folders.database());
}

Result<QString> recover(const Folders& folders, const QDateTime& now)
{
    const QList<Snapshot> snapshots = listSnapshots(folders.backups());
    const auto newest = std::ranges::find_if(snapshots, &Snapshot::isValid);
    const QString aside = placeAside(folders, now);
    QString message = QFileInfo::exists(folders.database())
                          ? Text::tr("The database was damaged, and is set aside in %1.").arg(aside)
                          : Text::tr("The database was missing.");
    message += ' ' + (newest == snapshots.end()
                          ? Text::tr("No backup here could be used, so Petyard starts afresh. If you have a backup "
                                     "file, restore it from Settings.")
                          : Text::tr("The backup of %1 is loaded in its place. Anything newer than that is not in it.")
                                .arg(newest->date.toString(Qt::ISODate)));

    const QString copy = newest != snapshots.end() ? folders.staging() + "/recovered" : QString();
    if (!writeFile(folders.recoveryNotice(), message.toUtf8()) || (!copy.isEmpty() && !copyFile(newest->path, copy)) ||
        !replaceDatabase(folders, copy, aside))
        return cannotMend(folders);
    return message;
}

} // namespace

Result<OpenedDatabase> openDatabase(const Folders& folders, const QDateTime& now)
{
    const std::optional<qint64> wholeSize = sizeBeforeCut(folders);
    Result<std::unique_ptr<Database>> database = openIfSound(folders);
    Result<QString> recovery = QString();
    if (database && !*database) {
        recovery = recover(folders, now);
        if (!recovery)
            return recovery.error();
        database = Database::open(folders.database());
    }
    if (!database)
        return database.error();
    const Status migrated = migrate(**database, shippedMigrations(), [&]() -> Status {
        const Result<QString> taken = takeSnapshot(**database, folders, "before-upgrade", now.date());
        return taken ? Status(Done{}) : taken.error();
    });
    if (!migrated)
        return migrated.error();
    // A backup from before a restore that was put in the database's place has the pets in it too.
    std::ignore = (*database)->run("DROP TABLE IF EXISTS sqlar");
    const bool wasCutShort = wholeSize && recovery->isEmpty();
    // With the zeros that SQLite reads there anyway, so that the loss is told only once.
    if (std::error_code ignored; wasCutShort && QFileInfo(folders.database()).size() < *wholeSize)
        std::filesystem::resize_file(QFileInfo(folders.database()).filesystemFilePath(), *wholeSize, ignored);
    return OpenedDatabase{std::move(*database), *recovery, wasCutShort};
}

Result<Rescue> rescueDatabase(Database& open, const Folders& folders, const QDateTime& now)
{
    const QString copy = folders.staging() + "/rescued";
    QDir().mkpath(folders.staging());
    QFile::remove(copy);
    const bool isWhole = static_cast<bool>(copyDatabase(open, copy));
    // A full disk is no reason to give up what the connection holds.
    if (!isWhole && !open.isDamaged())
        return cannotMend(folders);
    if (!isWhole) {
        QFile::remove(copy);
        const QList<Snapshot> snapshots = listSnapshots(folders.backups());
        const auto newest = std::ranges::find_if(snapshots, &Snapshot::isValid);
        if (newest == snapshots.end())
            return Error{Text::tr("The database is damaged, and there is no valid automatic backup.")};
        if (!copyFile(newest->path, copy))
            return cannotMend(folders);
    }
    QFile::setPermissions(copy, ownerOnly);
    const QString aside = placeAside(folders, now);
    if (!replaceDatabase(folders, copy, aside))
        return cannotMend(folders);
    return Rescue{isWhole, aside};
}

QString takeRecoveryNotice(const Folders& folders)
{
    const Checked<QByteArray> notice = readFile(folders.recoveryNotice(), 64 * kibibyte);
    QFile::remove(folders.recoveryNotice());
    return notice ? QString::fromUtf8(*notice) : QString();
}

} // namespace petyard
