#include "home/upkeep/UpkeepCommands.h"

#include "core/Text.h"
#include "home/upkeep/Doctor.h"
#include "petfile/Writing.h"

#include <QDir>
#include <QJsonArray>
#include <QTemporaryDir>

namespace petyard {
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

Result<BundleContents> backUpTo(const Folders& folders, bool isOpen, const QString& path)
{
    Result<BundleContents> contents = backUpThrough(folders.staging(), folders, isOpen, path);
    // A full or read-only data folder is the very time for a backup.
    if (!contents)
        contents = backUpThrough(QFileInfo(path).path(), folders, isOpen, path);
    return contents ? contents : Error{Text::tr("%1 was not written. %2").arg(path, contents.error().message)};
}

void runRestore(const Call& call)
{
    call.answer(RestoreBackup{call.word(0)}, [path = call.word(0)](const Restored& restored) {
        QJsonObject value = reportBundle(path, restored.contents);
        value["replaced"] = restored.replaced;
        return Reply::success(value, restored.warning);
    });
}

QString checkupOf(const QJsonValue& value)
{
    const QJsonArray checks = value["checks"].toArray();
    QList<QStringList> rows;
    for (const QJsonValue check : checks) {
        rows.append({wordOf(check["area"]), wordOf(check["severity"]), wordOf(check["message"])});
        if (!check["remedy"].isNull() && check["severity"] != "ok")
            rows.last().last() += '\n' + QString(18, ' ') + "→ " + wordOf(check["remedy"]);
    }
    return tableOf(rows);
}

} // namespace

void BackUp::run(const Context& context, const Then<BundleContents>& then) const
{
    const QFileInfo file(path);
    const Folders folders = context.home != nullptr ? context.home->folders() : Folders::standard();
    if (file.isDir() || QFileInfo(file.path()) == QFileInfo(folders.data))
        return then(Error{Text::tr("Give the name of a file, outside Petyard's data folder.")});
    if (file.exists() && !replaces)
        return then(Error{Text::tr("%1 is there already. --replace writes over it.").arg(path)});
    if (context.home == nullptr)
        return then(QFile::exists(folders.database()) ? backUpTo(folders, false, path) : context.whyNoHome);
    context.home->slowCommands().run(
        context.home, [folders, to = path] { return backUpTo(folders, true, to); }, then);
}

void RestoreBackup::run(const Context& context, const Then<Restored>& then) const
{
    restoreFrom(*context.home, path, then);
}

QList<Command> upkeepCommands()
{
    using namespace takes;
    return {
        {.verb = "backup",
         .parameters = {path("FILE"), flag("replace")},
         .summary = Text::tr("Write your friends, chats and imported pets into one file"),
         .needs = Command::Needs::HomeIfItOpens,
         .run =
             [](const Call& call) {
                 call.answer(BackUp{call.word(0), call.flag("replace")}, std::bind_front(reportBundle, call.word(0)));
             },
         .prose = saying(Text::tr("Wrote %1.\n"), "path"),
         .isSlow = true},
        {.verb = "restore",
         .parameters = {path("FILE")},
         .summary = Text::tr("Go back to a backup; what is here is backed up first"),
         .run = runRestore,
         .prose = saying(Text::tr("Restored. What was here before is in %1.\n"), "replaced"),
         .isSlow = true},
        {.verb = "doctor",
         .summary = Text::tr("Check the desktop, your data, pets and hooks"),
         .needs = Command::Needs::HomeIfItOpens,
         .run = [](const Call& call) { call.reply(examine(call.home, call.app, call.whyNoHome)); },
         .prose = checkupOf},
    };
}

} // namespace petyard
