#include "core/Text.h"
#include "home/Handlers.h"
#include "home/Restore.h"
#include "petfile/Files.h"

#include <QDir>
#include <QSaveFile>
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

/// Whole or not at all, also onto another disk.
Status copyInto(const QString& from, const QString& to)
{
    QFile source(from);
    QSaveFile target(to);
    QDir().mkpath(QFileInfo(to).path());
    bool isSound = source.open(QIODevice::ReadOnly) && target.open(QIODevice::WriteOnly);
    target.setPermissions(source.permissions());
    while (isSound && !source.atEnd())
        isSound = target.write(source.read(mebibyte)) > 0;
    return isSound && target.commit() ? Status(Done{}) : Error{target.errorString() + '.'};
}

Result<BundleContents> backUpTo(const Folders& folders, const QString& path)
{
    QDir().mkpath(folders.staging());
    const QTemporaryDir scratch(folders.staging() + "/bundle-XXXXXX");
    if (!scratch.isValid())
        return Error{Text::tr("Cannot write to %1.").arg(folders.data)};
    const Result<BundleContents> contents = writeBundle(folders, scratch.filePath("bundle"));
    const Status copied = contents ? copyInto(scratch.filePath("bundle"), path) : contents.error();
    return copied ? contents : copied.error();
}

} // namespace

void backup(const Call& call)
{
    const QFileInfo file(call.request.arguments.first());
    const Folders& folders = call.home->folders();
    if (file.isDir() || QFileInfo(file.path()) == QFileInfo(folders.data))
        return call.reply(Reply::refusal({Text::tr("Give the name of a file, outside Petyard's data folder.")}));
    if (file.exists() && !call.request.options["replace"].toBool())
        return call.reply(
            Reply::refusal({Text::tr("%1 is there already. --replace writes over it.").arg(file.filePath())}));
    call.home->errands().enqueueWork([folders, path = file.filePath(), reply = call.reply]() -> Errands::Conclusion {
        return [path, reply, contents = backUpTo(folders, path)] {
            reply(contents ? Reply::success(reportBundle(path, *contents))
                           : Reply::refusal({Text::tr("%1 was not written. %2").arg(path, contents.error().message)}));
        };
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
        reply(Reply::success(value));
    });
}

} // namespace petyard::handlers
