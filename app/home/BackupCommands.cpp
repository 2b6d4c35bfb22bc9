#include "core/Text.h"
#include "home/Handlers.h"
#include "home/Restore.h"
#include "petfile/Writing.h"

#include <QDir>
#include <QTemporaryDir>

namespace petyard::handlers {
namespace {

QJsonObject reportBundle(const QString& path, const BundleContents& contents)
{
    return {{"path", path},
            {"friends", contents.friends},
            {"messages", contents.messages},
            {"pets", contents.pets ? QJsonValue(*contents.pets) : QJsonValue()}};
}

/// `isOpen` says whether this process has the database open. If it could not, a copy of its files is opened instead.
Result<BundleContents> backUpThrough(const QString& workFolder, const Folders& folders, bool isOpen,
                                     const QString& path)
{
    QDir().mkpath(workFolder);
    const QTemporaryDir scratch(workFolder + "/.petyard-backup-XXXXXX");
    if (!scratch.isValid())
        return Error{Text::tr("Cannot write to %1.").arg(workFolder)};
    const QString database = isOpen ? folders.database() : scratch.filePath("petyard.db");
    for (const QString& ending : isOpen ? QStringList() : QStringList{"", "-wal"}) {
        const QString file = folders.database() + ending;
        if (const Checked<Done> copied = QFile::exists(file) ? copyFile(file, database + ending) : Done{}; !copied)
            return Error{copied.error().text()};
    }
    Result<BundleContents> contents = writeBundle(database, folders.importedPets(), scratch.filePath("bundle"));
    const Checked<Done> copied = contents ? copyFile(scratch.filePath("bundle"), path) : Done{};
    return copied ? contents : Error{copied.error().text()};
}

Reply backUpTo(const Folders& folders, bool isOpen, const QString& path)
{
    Result<BundleContents> contents = backUpThrough(folders.staging(), folders, isOpen, path);
    // A full or read-only data folder is the very time for a backup.
    if (!contents)
        contents = backUpThrough(QFileInfo(path).path(), folders, isOpen, path);
    return contents ? Reply::success(reportBundle(path, *contents))
                    : Reply::refusal({Text::tr("%1 was not written. %2").arg(path, contents.error().message)});
}

} // namespace

void backup(const Call& call)
{
    const QFileInfo file(call.request.arguments.first());
    const Folders folders = call.home != nullptr ? call.home->folders() : Folders::standard();
    if (file.isDir() || QFileInfo(file.path()) == QFileInfo(folders.data))
        return call.reply(Reply::refusal({Text::tr("Give the name of a file, outside Petyard's data folder.")}));
    if (file.exists() && !call.request.options["replace"].toBool())
        return call.reply(
            Reply::refusal({Text::tr("%1 is there already. --replace writes over it.").arg(file.filePath())}));
    if (call.home == nullptr) {
        return call.reply(QFile::exists(folders.database()) ? backUpTo(folders, false, file.filePath())
                                                            : Reply::refusal(call.whyNoHome));
    }
    call.home->errands().enqueueWork([folders, path = file.filePath(), reply = call.reply]() -> Errands::Conclusion {
        return std::bind_front(reply, backUpTo(folders, true, path));
    });
}

void restore(const Call& call)
{
    const QString path = call.request.arguments.first();
    restoreFrom(*call.home, path, [path, reply = call.reply](const Result<Restored>& restored) {
        if (!restored)
            return reply(Reply::refusal(restored.error()));
        QJsonObject value = reportBundle(path, restored->contents);
        value["replaced"] = restored->replaced;
        reply(Reply::success(value, restored->warning));
    });
}

} // namespace petyard::handlers
