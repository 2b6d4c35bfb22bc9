#include "home/settings/Autostart.h"

#include "core/Text.h"
#include "petfile/Launchers.h"
#include "petfile/Writing.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace petyard::autostart {
namespace {

QString entryPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) + "/autostart/petyard.desktop";
}

/// One argument of an Exec line, which is quoted as a command and then escaped as a string.
QString execArgument(QString argument)
{
    static const QRegularExpression reserved(R"((["`$\\]))");
    argument.replace(reserved, R"(\\1)").replace('\\', R"(\\)").replace('%', "%%").replace('\n', R"(\n)");
    return '"' + argument + '"';
}

} // namespace

bool isOn()
{
    if (!QFileInfo::exists(entryPath()))
        return false;
    const QSettings entry(entryPath(), QSettings::IniFormat);
    return !entry.value("Desktop Entry/Hidden", false).toBool() &&
           entry.value("Desktop Entry/X-GNOME-Autostart-enabled", true).toBool();
}

Status checkRemovable()
{
    const QFileInfo entry(entryPath());
    if (entry.exists() && !QFileInfo(entry.path()).isWritable())
        return Error{Text::tr("Cannot remove %1.").arg(entry.filePath())};
    return Done{};
}

Status set(bool on, const Folders& folders)
{
    const QString path = entryPath();
    if (!on) {
        return QFile::remove(path) || !QFileInfo::exists(path) ? Status(Done{})
                                                               : Error{Text::tr("Cannot remove %1.").arg(path)};
    }
    QString command = execArgument(lastingProgram(folders, "petyard-shell")) + ' ' + flag;
    if (!qEnvironmentVariableIsEmpty("PETYARD_DATA"))
        command = "env " + execArgument("PETYARD_DATA=" + folders.data) + ' ' + command;
    const QString entry = "[Desktop Entry]\nType=Application\nName=Petyard\nIcon=petyard\nExec=" + command + '\n';
    const Checked<Done> written = writeFile(path, entry.toUtf8());
    return written ? Status(Done{}) : Error{written.error().text()};
}

} // namespace petyard::autostart
