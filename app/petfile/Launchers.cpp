#include "petfile/Launchers.h"

#include "core/ShellWord.h"
#include "petfile/Files.h"
#include "petfile/Writing.h"

#include <QDir>

namespace petyard {
namespace {

QString ownProgram(const Folders& folders, const QString& name)
{
    return QDir::cleanPath(folders.share + "/../../bin/" + name);
}

} // namespace

QString lastingProgram(const Folders& folders, const QString& name)
{
    return QFileInfo::exists(folders.bundleMark()) ? folders.launchers() + '/' + name : ownProgram(folders, name);
}

Status keepLaunchers(const Folders& folders)
{
    if (!QFileInfo::exists(folders.bundleMark()) && !QFileInfo::exists(folders.launchers()))
        return Done{};
    if (Status made = folders.createData(); !made)
        return made;
    for (const QString name : {"petyard", "petyard-shell"}) {
        const QString path = folders.launchers() + '/' + name;
        // Silent while the bundle is gone, since an agent would show a hook's failure.
        const QByteArray script = QString("#!/bin/sh\n[ -x %1 ] || exit 0\nexec %1 \"$@\"\n")
                                      .arg(shellWord(ownProgram(folders, name)))
                                      .toUtf8();
        if (const Checked<QByteArray> present = readFile(path, mebibyte); present && *present == script)
            continue;
        if (const Checked<Done> written =
                writeFile(path, script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            !written)
            return Error{written.error().text()};
    }
    return Done{};
}

} // namespace petyard
