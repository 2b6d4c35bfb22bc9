#include "export/Starter.h"

#include "core/Text.h"
#include "export/Export.h"
#include "petfile/ImageFile.h"
#include "petfile/JsonFile.h"

#include <QDir>
#include <QRegularExpression>

namespace petyard {
namespace {

/// With each list of numbers on one line, as the creator will be editing them.
QByteArray editableText(const Json& manifest)
{
    return QString::fromStdString(manifest.dump(2))
               .replace(QRegularExpression(R"(,\n *(?=[\d[]))"), ", ")
               .remove(QRegularExpression(R"((?<=\[)\n *|\n *(?=\]))"))
               .toUtf8() +
           '\n';
}

} // namespace

Status writeStarter(const QString& folder, bool withActions, const Folders& folders)
{
    const QString name = singleLine(QFileInfo(QDir::cleanPath(folder)).fileName());
    Json manifest{{"id", slugOf(name).toStdString()},
                  {"displayName", name.toStdString()},
                  {"description", ""},
                  {"kind", "animal"},
                  {"spriteVersionNumber", 2},
                  {"spritesheetPath", "spritesheet.png"},
                  {"source", {{"creator", ""}, {"license", ""}}}};
    QStringList pictures{"spritesheet.png", "guide.png"};
    if (withActions) {
        const Checked<QByteArray> text = readFile(folders.starter() + "/actions.json", sheetLimits.bytes);
        const Checked<Json> keys = text ? parseJsonObject(*text, {}) : text.error();
        if (!keys)
            return brokenInstallation(folders.starter());
        manifest.update(*keys);
        pictures += {"actions.png", "actions-guide.png"};
    }
    QMap<QString, QByteArray> files{{manifestName, editableText(manifest)}};
    for (const QString& file : std::as_const(pictures)) {
        const Checked<QByteArray> bytes = readFile(folders.starter() + '/' + file, sheetLimits.bytes);
        if (!bytes)
            return brokenInstallation(folders.starter());
        files[file] = *bytes;
    }
    return writeFolder(folder, files);
}

} // namespace petyard
