#include "core/Folders.h"

#include "core/Text.h"

#include <QDir>
#include <QStandardPaths>

namespace petyard {

Folders Folders::standard()
{
    QString data = qEnvironmentVariable("PETYARD_DATA");
    if (data.isEmpty())
        data = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/petyard";
    return {QDir(data).absolutePath(), QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/petyard")};
}

Status Folders::createData() const
{
    const QFileInfo folder(data);
    QDir().mkpath(folder.path());
    QDir().mkdir(data, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    if (!folder.isDir())
        return Error{Text::tr("Cannot create the data folder %1.").arg(data)};
    // One that everybody may write to, such as /tmp, is not ours to close.
    const QFile::Permissions owners = QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner;
    if (folder.permissions().testAnyFlags(QFile::ExeGroup | QFile::ExeOther) && !folder.permission(QFile::WriteOther))
        QFile::setPermissions(data, folder.permissions() & owners);
    return Done{};
}

Error brokenInstallation(const QString& path)
{
    return {Text::tr("%1 is missing or damaged. Please install Petyard again.").arg(path)};
}

} // namespace petyard
