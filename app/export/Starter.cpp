#include "export/Starter.h"

#include "core/Text.h"
#include "export/Export.h"
#include "petfile/ImageFile.h"
#include "petfile/JsonFile.h"

#include <QDir>

namespace petyard {

Status writeStarter(const QString& folder, const Folders& folders)
{
    const QString name = singleLine(QFileInfo(QDir::cleanPath(folder)).fileName());
    const Json manifest{{"id", slugOf(name).toStdString()},
                        {"displayName", name.toStdString()},
                        {"description", ""},
                        {"kind", "animal"},
                        {"spriteVersionNumber", 2},
                        {"spritesheetPath", "spritesheet.png"},
                        {"source", {{"creator", ""}, {"license", ""}}}};
    QMap<QString, QByteArray> files{{manifestName, QByteArray::fromStdString(manifest.dump(2)) + '\n'}};
    for (const QString& file : QStringList{"spritesheet.png", "guide.png"}) {
        const Checked<QByteArray> bytes = readFile(folders.starter() + '/' + file, sheetLimits.bytes);
        if (!bytes)
            return brokenInstallation(folders.starter());
        files[file] = *bytes;
    }
    return writeFolder(folder, files);
}

} // namespace petyard
