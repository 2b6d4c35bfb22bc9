#include "store/Snapshots.h"

#include "core/Text.h"
#include "petfile/Files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QMutex>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace petyard {
namespace {

constexpr int dailiesKept = 7;
constexpr int monthsKept = 6;
constexpr int othersKept = 3;

QString checksumOf(const QString& path)
{
    return QString::fromLatin1(digestOf(path).toHex().left(12));
}

bool isSoundDatabase(const QString& path)
{
    const Result<std::unique_ptr<Database>> database = Database::open(path);
    return database && (*database)->number("PRAGMA user_version").value_or(0) > 0 && (*database)->checkPages();
}

bool hasMessages(const QString& path, const QString& friendId)
{
    const Result<std::unique_ptr<Database>> database = Database::open(path);
    if (!database)
        return false;
    const auto rows = (*database)->query("SELECT 1 FROM messages WHERE friend = ? LIMIT 1", {friendId});
    return rows && !rows->isEmpty();
}

/// Only a valid one takes up a place, so damaged ones cannot push the good ones out.
void rotate(const QString& folder, const QString& kind)
{
    const int newestKept = kind == "daily" ? dailiesKept : othersKept;
    int kept = 0;
    QSet<QDate> months;
    for (const Snapshot& snapshot : listSnapshots(folder)) {
        if (snapshot.kind != kind)
            continue;
        const QDate month = snapshot.date.addDays(1 - snapshot.date.day());
        const bool standsForMonth = kind == "daily" && !months.contains(month) && months.size() <= monthsKept;
        if (kept >= newestKept && !standsForMonth) {
            QFile::remove(snapshot.path);
        } else if (snapshot.checksum == checksumOf(snapshot.path)) {
            ++kept;
            months.insert(month);
        }
    }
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
    if (!moveFolder(copy, path))
        return unwritableBackup(folder);
    // Those alone may hold pets that are nowhere else.
    if (kind != "before-restore")
        rotate(folder, kind);
    return path;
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
    return fileSnapshot(scratch.filePath("copy"), folder, kind, today);
}

Status eraseFromSnapshots(const Folders& folders, const QString& friendId)
{
    QDir().mkpath(folders.staging());
    const QTemporaryDir scratch(folders.staging() + "/erase-XXXXXX");
    const QString copy = scratch.filePath("copy");
    for (const Snapshot& snapshot : listSnapshots(folders.backups())) {
        if (snapshot.checksum.isEmpty() || snapshot.kind == "before-restore" || !hasMessages(snapshot.path, friendId) ||
            !snapshot.isValid())
            continue;
        const auto eraseInCopy = [&] {
            const Result<std::unique_ptr<Database>> database = Database::open(copy);
            return database && (*database)->runAll({{"PRAGMA secure_delete = ON", {}},
                                                    {"DELETE FROM messages WHERE friend = ?", {friendId}}});
        };
        if (!scratch.isValid() || !QFile::copy(snapshot.path, copy) || !eraseInCopy() ||
            !moveFolder(copy, QString(snapshot.path).replace(snapshot.checksum, checksumOf(copy))))
            return unwritableBackup(folders.backups());
        QFile::remove(snapshot.path);
    }
    return Done{};
}

QByteArray digestOf(const QString& path, qint64 bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const qint64 end = bytes < 0 ? file.size() : bytes;
    for (QByteArray block; !(block = file.read(std::min(mebibyte, end - file.pos()))).isEmpty();)
        hash.addData(block);
    return hash.result();
}

} // namespace petyard
