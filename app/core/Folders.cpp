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
    return Done{};
}

Error brokenInstallation(const QString& path)
{
    return {Text::tr("%1 is missing or damaged. Please install Petyard again.").arg(path)};
}

} // namespace petyard
