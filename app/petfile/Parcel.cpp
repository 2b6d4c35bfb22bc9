#include "petfile/Parcel.h"

#include "core/Text.h"
#include "petfile/Manifest.h"
#include "petfile/SheetFile.h"

#include <QDir>

namespace petyard {
namespace {

/// Enough for a downloaded repository, and too little for a whole home folder dropped by mistake.
constexpr int deepestPet = 4;
constexpr qsizetype mostFoldersSearched = 4096;

bool hasManifest(const QString& folder)
{
    const Checked<QString> found = findInside(folder, manifestName);
    return found || found.error().code != FindingCode::FileMissing;
}

/// `root` and the folders below it, the nearest first. Nothing below a pet is looked at.
QStringList foldersToSearch(const QString& root, int deepest = deepestPet)
{
    QStringList folders{root};
    for (qsizetype next = 0; next < folders.size() && folders.size() < mostFoldersSearched; ++next) {
        const QString folder = folders[next];
        if (hasManifest(folder) || folder.count('/') - root.count('/') >= deepest)
            continue;
        for (const QFileInfo& below : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            // A pet may be linked in, but no search follows a link any further.
            if (below.fileName() != "__MACOSX" && (!below.isSymLink() || hasManifest(below.filePath())))
                folders.append(below.filePath());
        }
    }
    return folders;
}

QStringList bareSheetsIn(const QStringList& folders)
{
    QStringList sheets;
    for (const QString& folder : folders) {
        for (const QFileInfo& image : QDir(folder).entryInfoList({"*.png", "*.webp"}, QDir::Files, QDir::Name)) {
            if (sameWords(image.completeBaseName(), "spritesheet") || probeSheet(image.filePath()))
                sheets.append(image.filePath());
        }
    }
    return sheets;
}

/// Why the search of `root` found no pet, if that is the fault of its limits. Only a zip is searched for bare sheets.
std::optional<Finding> outOfReach(const QString& root, const QString& shownName, bool isUnpacked)
{
    const QStringList folders = foldersToSearch(root, std::numeric_limits<int>::max());
    auto pet = std::ranges::find_if(folders, hasManifest);
    if (pet == folders.end() && isUnpacked)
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

bool isZip(const QFileInfo& file)
{
    const Checked<QByteArray> start = readFile(file.filePath(), std::numeric_limits<qint64>::max(), 4);
    return start && (zip::matches(*start) || sameWords(file.suffix(), "zip"));
}

/// The folder that it was unpacked into. It has the zip's name, for a pet that has no other.
Checked<QString> unpackInto(const QTemporaryDir& scratch, const QFileInfo& zipFile, const zip::Cancelled& cancelled)
{
    const QString stem = zipFile.completeBaseName();
    const QString folder = scratch.filePath(stem.isEmpty() || stem.startsWith('.') ? QString("pet") : stem);
    if (!scratch.isValid() || !QDir().mkpath(folder))
        return Finding{FindingCode::WriteFailed, zipFile.fileName(),
                       Text::tr("cannot be unpacked: %1.").arg(scratch.errorString())};
    QFile packed(zipFile.filePath());
    if (!packed.open(QIODevice::ReadOnly))
        return Finding{FindingCode::FileUnreadable, zipFile.fileName(),
                       Text::tr("cannot be read: %1.").arg(packed.errorString())};
    const Checked<Done> unpacked = zip::unpack(packed, zipFile.fileName(), folder, cancelled);
    return unpacked ? Checked<QString>(folder) : unpacked.error();
}

} // namespace

Checked<Parcel> Parcel::open(const QString& path, const QString& scratch, const zip::Cancelled& cancelled)
{
    Parcel parcel;
    const QFileInfo chosen(path);
    QString root = chosen.isDir() ? QDir::cleanPath(chosen.absoluteFilePath()) : QString();
    if (isZip(chosen)) {
        QDir().mkpath(scratch);
        parcel.unpacked = std::make_shared<QTemporaryDir>(scratch + "/petyard-zip-XXXXXX");
        const Checked<QString> folder = unpackInto(*parcel.unpacked, chosen, cancelled);
        if (!folder)
            return folder.error();
        root = *folder;
    }

    QStringList pets = root.isEmpty() ? QStringList() : petFoldersIn(root);
    if (pets.isEmpty() && !root.isEmpty())
        pets = bareSheetsIn(parcel.unpacked ? foldersToSearch(root) : QStringList{root});
    if (pets.isEmpty() && !root.isEmpty()) {
        if (const std::optional<Finding> cause = outOfReach(
                root, parcel.unpacked ? chosen.fileName() : QDir(root).dirName(), parcel.unpacked != nullptr))
            return *cause;
    }
    if (pets.isEmpty() && parcel.unpacked)
        return Finding{FindingCode::ZipNoPet, chosen.fileName(),
                       Text::tr("the zip holds neither a pet.json nor a sheet.")};
    if (pets.isEmpty())
        pets.append(path);
    for (const QString& pet : std::as_const(pets))
        parcel.items.append({pet, pets.size() > 1 ? QDir(root).relativeFilePath(pet) : QString()});
    return parcel;
}

QStringList petFoldersIn(const QString& folder)
{
    QStringList folders = foldersToSearch(folder);
    folders.removeIf(std::not_fn(hasManifest));
    folders.sort();
    return folders;
}

} // namespace petyard
