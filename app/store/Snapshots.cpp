#include "store/Snapshots.h"

#include "core/Text.h"
#include "petfile/Writing.h"
#include "store/RowCheck.h"
#include "store/Seal.h"

#include <QDir>
#include <QMutex>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace petyard {
namespace {

constexpr int dailiesKept = 7;
constexpr int monthsKept = 6;
constexpr int othersKept = 3;
constexpr int restoreDaysKept = 3;

QString checksumOf(const QString& path)
{
    return QString::fromLatin1(digestOf(path).toHex().left(12));
}

bool isSoundDatabase(const QString& path)
{
    const Result<std::unique_ptr<Database>> database = Database::open(path, Database::Access::Read);
    return database && (*database)->number("PRAGMA user_version").value_or(0) > 0 && (*database)->checkPages();
}

/// A backup of an older format lacks some.
QStringList tablesWithWordsOf(Database& database, const QString& friendId)
{
    QStringList tables{"messages", "lines_said", "memories", "drafts"};
    tables.removeIf([&](const QString& table) {
        const auto rows = database.query("SELECT 1 FROM " + table + " WHERE friend = ? LIMIT 1", {friendId});
        return !rows || rows->isEmpty();
    });
    return tables;
}

bool hasMessages(const QString& path, const QString& friendId)
{
    const Result<std::unique_ptr<Database>> database = Database::open(path, Database::Access::Read);
    return database && !tablesWithWordsOf(**database, friendId).isEmpty();
}

bool hasSoundRows(const QString& path, const Folders& folders)
{
    const Result<std::unique_ptr<Database>> database = Database::open(path, Database::Access::Read);
    return database && checkRows(**database, folders);
}

/// Someone who tries one backup after another must still be able to go back to where they began.
QSet<int> firstsOfRestoreDays(const QList<Snapshot>& newestFirst)
{
    QHash<QDate, int> firsts;
    for (const Snapshot& snapshot : newestFirst) {
        if (snapshot.kind == "before-restore" && (firsts.contains(snapshot.date) || firsts.size() < restoreDaysKept))
            firsts[snapshot.date] = snapshot.number;
    }
    return {firsts.cbegin(), firsts.cend()};
}

bool eraseInCopy(const QString& copy, const QString& friendId)
{
    const Result<std::unique_ptr<Database>> database = Database::open(copy);
    return database && (*database)->run("PRAGMA secure_delete = ON") && (*database)->transaction([&] {
        QList<Database::Statement> statements;
        for (const QString& table : tablesWithWordsOf(**database, friendId))
            statements.append({"DELETE FROM " + table + " WHERE friend = ?", {friendId}});
        return (*database)->runAll(statements);
    });
}

Error unwritableBackup(const QString& folder)
{
    return {Text::tr("Cannot write a backup to %1. Is the disk full or read-only?").arg(folder)};
}

} // namespace

bool Snapshot::isValid() const
{
    return (checksum.isEmpty() || checksum == checksumOf(path)) && isSoundDatabase(path);
}

QList<Snapshot> listSnapshots(const QString& folder)
{
    static const QRegularExpression pattern(R"(^(\d{6})-([a-z-]+)-(\d{4}-\d\d-\d\d)-([0-9a-f]{12})\.db$)");
    QList<Snapshot> snapshots;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"*.db"}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QRegularExpressionMatch name = pattern.match(file.fileName());
        // Any other, such as the `format-N.db` of the first releases, counts as oldest, and is never removed.
        snapshots.append(name.hasMatch() ? Snapshot{file.filePath(), name.captured(1).toInt(), name.captured(2),
                                                    QDate::fromString(name.captured(3), Qt::ISODate), name.captured(4)}
                                         : Snapshot{.path = file.filePath(), .date = file.lastModified().date()});
    }
    std::stable_sort(snapshots.begin(), snapshots.end(),
                     [](const Snapshot& a, const Snapshot& b) { return a.number > b.number; });
    return snapshots;
}

std::optional<Snapshot> newestGoodSnapshot(const Folders& folders)
{
    for (const Snapshot& snapshot : listSnapshots(folders.backups())) {
        if (snapshot.isValid() && hasSoundRows(snapshot.path, folders))
            return snapshot;
    }
    return std::nullopt;
}

Status copyDatabase(Database& database, const QString& path)
{
    if (Status copied = database.run("VACUUM INTO ?", {path}); !copied)
        return copied;
    return isSoundDatabase(path) ? Status(Done{}) : Error{Text::tr("The copy of the database is not sound.")};
}

Result<QString> fileSnapshot(const QString& copy, const QString& folder, const QString& kind, QDate today)
{
    static QMutex numbering;
    const QMutexLocker turn(&numbering);
    const QString path =
        QString("%1/%2-%3-%4-%5.db")
            .arg(folder, QString::number(listSnapshots(folder).value(0).number + 1).rightJustified(6, '0'), kind,
                 today.toString(Qt::ISODate), checksumOf(copy));
    // VACUUM INTO does not sync, and this does.
    if (!movePath(copy, path))
        return unwritableBackup(folder);
    return path;
}

void rotateSnapshots(const QString& folder, const QString& kind)
{
    const QList<Snapshot> snapshots = listSnapshots(folder);
    const QSet<int> firsts = firstsOfRestoreDays(snapshots);
    const int newestKept = kind == "daily" ? dailiesKept : othersKept;
    int kept = 0;
    QSet<QDate> months;
    for (const Snapshot& snapshot : snapshots) {
        if (snapshot.kind != kind)
            continue;
        const QDate month = snapshot.date.addDays(1 - snapshot.date.day());
        const bool standsForMonth = kind == "daily" && !months.contains(month) && months.size() <= monthsKept;
        if (kept >= newestKept && !standsForMonth && !firsts.contains(snapshot.number)) {
            QFile::remove(snapshot.path);
        } else if (snapshot.checksum == checksumOf(snapshot.path)) {
            // Only a valid one takes up a place, so damaged ones cannot push the good ones out.
            ++kept;
            months.insert(month);
        }
    }
}

Result<QString> takeSnapshot(Database& database, const Folders& folders, const QString& kind, QDate today)
{
    // In staging, which each start clears of what a kill has left.
    const QString folder = folders.backups();
    QDir().mkpath(folders.staging());
    const QTemporaryDir scratch(folders.staging() + "/backup-XXXXXX");
    if (!scratch.isValid())
        return unwritableBackup(folder);
    if (const Status copied = copyDatabase(database, scratch.filePath("copy")); !copied)
        return Error{unwritableBackup(folder).message + ' ' + copied.error().message};
    const QString filedAs = hasSoundRows(scratch.filePath("copy"), folders) ? kind : "faulty";
    Result<QString> filed = fileSnapshot(scratch.filePath("copy"), folder, filedAs, today);
    if (filed)
        rotateSnapshots(folder, filedAs);
    return filed;
}

Status eraseFromSnapshots(const Folders& folders, const QString& friendId)
{
    QDir().mkpath(folders.staging());
    const QTemporaryDir scratch(folders.staging() + "/erase-XXXXXX");
    const QString copy = scratch.filePath("copy");
    for (const Snapshot& snapshot : listSnapshots(folders.backups())) {
        if (snapshot.checksum.isEmpty() || !hasMessages(snapshot.path, friendId) || !snapshot.isValid())
            continue;
        const bool isBundle = isSealed(snapshot.path);
        if (!scratch.isValid() || !copyFile(snapshot.path, copy) || (isBundle && !unseal(copy)) ||
            !eraseInCopy(copy, friendId) || (isBundle && !seal(copy)) ||
            !movePath(copy, QString(snapshot.path).replace(snapshot.checksum, checksumOf(copy)))) {
            return Error{unwritableBackup(folders.backups()).message + ' ' +
                         Text::tr("The erased conversation is still in the backups. Erase it again later.")};
        }
        QFile::remove(snapshot.path);
    }
    return Done{};
}

} // namespace petyard
