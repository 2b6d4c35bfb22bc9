#include "petfile/Search.h"

#include "core/Text.h"
#include "petfile/Manifest.h"
#include "petfile/SheetFile.h"

#include <QDir>

namespace petyard {
namespace {

constexpr qsizetype mostFoldersSearched = 4096;

bool hasManifest(const QString& folder)
{
    const Checked<QString> found = findManifest(folder);
    return found ? !isAsepriteExport(*found) : found.error().code != FindingCode::FileMissing;
}

bool isWorthSearching(const QFileInfo& folder)
{
    const QString name = folder.fileName();
    // A pet may be linked in, but no search follows a link any further.
    return name != "__MACOSX" && (!name.startsWith('.') || name == ".codex") &&
           (!folder.isSymLink() || hasManifest(folder.filePath()));
}

} // namespace

QStringList foldersToSearch(const QString& root, int deepest)
{
    QStringList folders{root};
    for (qsizetype next = 0; next < folders.size() && folders.size() < mostFoldersSearched; ++next) {
        const QString folder = folders[next];
        if (hasManifest(folder) || folder.count('/') - root.count('/') >= deepest)
            continue;
        for (const QFileInfo& below :
             QDir(folder).entryInfoList(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name)) {
            if (isWorthSearching(below))
                folders.append(below.filePath());
        }
    }
    return folders;
}

QStringList petFoldersIn(const QString& folder)
{
    QStringList folders = foldersToSearch(folder);
    folders.removeIf(std::not_fn(hasManifest));
    folders.sort();
    return folders;
}

QStringList bareSheetsIn(const QStringList& folders)
{
    QStringList sheets;
    for (const QString& folder : folders) {
        for (const QFileInfo& image : QDir(folder).entryInfoList({"*.png", "*.webp"}, QDir::Files, QDir::Name)) {
            if (probeSheet(image.filePath()) && !isAsepriteExport(folder + '/' + image.completeBaseName() + ".json"))
                sheets.append(image.filePath());
        }
    }
    return sheets;
}

bool isAsepriteExport(const QString& path)
{
    Checked<QByteArray> start = readFile(path, std::numeric_limits<qint64>::max(), 4 * kibibyte);
    // Without the zeros of UTF-16.
    const QByteArray text = start ? start->replace('\0', "") : QByteArray();
    return text.contains("\"frames\"") && text.contains("\"frame\"") && text.contains("\"w\"") &&
           !text.contains("\"spritesheetPath\"");
}

std::optional<Finding> outOfReach(const QString& root, const QString& shownName)
{
    const QStringList folders = foldersToSearch(root, std::numeric_limits<int>::max());
    auto pet = std::ranges::find_if(folders, hasManifest);
    if (pet == folders.end())
        pet = std::ranges::find_if(folders, [](const QString& folder) { return !bareSheetsIn({folder}).isEmpty(); });
    if (pet != folders.end())
        return Finding{FindingCode::PetTooDeep, shownName,
                       Text::tr("the pet in \"%1\" is more than %2 folders deep.")
                           .arg(singleLine(QDir(root).relativeFilePath(*pet)), QString::number(deepestPet))};
    if (folders.size() >= mostFoldersSearched)
        return Finding{
            FindingCode::PetTooDeep, shownName,
            Text::tr("no pet is in its first %1 folders, and no more are searched.").arg(mostFoldersSearched)};
    return std::nullopt;
}

} // namespace petyard
