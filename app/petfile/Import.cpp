#include "petfile/Import.h"

#include "core/Text.h"
#include "petfile/Check.h"
#include "petfile/ImageFile.h"
#include "petfile/Writing.h"

#include <QCryptographicHash>
#include <QDir>
#include <QTemporaryDir>
#include <QUuid>

namespace petyard {
namespace {

/// In a pet's folder. It holds a digest of the path, since backups carry it.
constexpr auto originName = ".origin";

QByteArray originOf(const QString& path)
{
    return QCryptographicHash::hash(QFileInfo(path).canonicalFilePath().toUtf8(), QCryptographicHash::Sha256).toHex();
}

struct Shelving {
    QString shelf;
    QString id; ///< Empty for a fresh one.
    QByteArray origin;
};

/// Readable where the name allows, and unlike any built-in's id.
QString freshPetId(const QString& name)
{
    return slugOf(name) + '-' + QUuid::createUuid().toString(QUuid::Id128).left(8);
}

Checked<Done> copyPet(const PetFolder& source, const QString& destination)
{
    const QDir folder(source.pet->folder);
    for (const QString& path : filesOf(source.pet->wardrobe) + licenceFilesIn(folder.path())) {
        const Checked<QByteArray> bytes = readFile(path, sheetLimits.bytes);
        if (!bytes)
            return bytes.error();
        if (Checked<Done> written = writeFile(destination + '/' + folder.relativeFilePath(path), *bytes); !written)
            return written;
    }
    return writeFile(destination + '/' + manifestName, source.manifestText);
}

/// The new id, with the copy's warnings added to `findings`.
Checked<QString> shelve(const PetFolder& source, const Folders& folders, const Shelving& where, Findings& findings)
{
    const Finding unwritable{FindingCode::WriteFailed, {}, Text::tr("Cannot write to %1.").arg(folders.data)};
    QDir().mkpath(folders.staging());
    const QTemporaryDir staged(folders.staging() + "/pet-XXXXXX");
    if (!staged.isValid())
        return unwritable;
    if (const Checked<Done> copied = copyPet(source, staged.path()); !copied)
        return copied.error();

    const PetFolder copy = readPet(staged.path());
    if (!copy.pet)
        return *firstError(copy.findings);
    const PixelCheck pixels = checkPixels(*copy.pet);
    if (const Finding* error = firstError(pixels.findings))
        return *error;
    findings += pixels.findings;
    // The shelf reads only headers, so a file that fails deeper in must go for its fallback to apply.
    for (const QString& path : pixels.unusable)
        QFile::remove(path);

    if (!where.origin.isEmpty() && !writeFile(staged.filePath(originName), where.origin))
        return unwritable;
    const QString id = where.id.isEmpty() ? freshPetId(copy.pet->name) : where.id;
    const QString place = where.shelf + '/' + id;
    if (!(where.id.isEmpty() ? movePath(staged.path(), place) : exchangeFolders(staged.path(), place)))
        return unwritable;
    return id;
}

Imported importFound(const PetFolder& source, const Folders& folders, const Shelving& where)
{
    Imported imported{.findings = source.findings};
    if (!source.pet)
        return imported;
    imported.name = source.pet->name;
    if (const Checked<QString> id = shelve(source, folders, where, imported.findings))
        imported.id = *id;
    else
        imported.findings.append(id.error());
    return imported;
}

} // namespace

Imported importPet(const QString& path, const Folders& folders, const QString& into)
{
    Imported imported = importFound(readPet(path), folders, {into.isEmpty() ? folders.importedPets() : into});
    imported.path = path;
    return imported;
}

Imported shelveCopy(const Source& source, const Folders& folders, const QString& id)
{
    const Checked<Parcel> parcel = Parcel::open(source, folders.staging());
    Imported imported =
        parcel ? importFound(parcel->items.first().found, folders, {folders.importedPets(), id, originOf(source.path)})
               : Imported{.findings = {parcel.error()}};
    imported.path = source.path;
    return imported;
}

QString shelvedCopyOf(const QString& path, const Folders& folders)
{
    const QByteArray origin = originOf(path);
    for (const QFileInfo& pet :
         QDir(folders.importedPets()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Time)) {
        if (const Checked<QByteArray> noted = readFile(pet.filePath() + '/' + originName, kibibyte);
            noted && *noted == origin)
            return pet.fileName();
    }
    return {};
}

QList<Imported> importAll(const QList<Source>& sources, const Folders& folders,
                          const std::function<void(ImportProgress)>& report, const zip::Cancelled& cancelled,
                          const Opener& open)
{
    QList<Imported> results;
    ImportProgress progress{.total = sources.size()};
    const auto note = [&](const Imported& result) {
        results.append(result);
        ++progress.done;
        progress.arrived += result.id.isEmpty() ? 0 : 1;
        report(progress);
    };
    const auto noteBytes = [&](qint64 bytes, qint64 expected) {
        report({progress.done, progress.arrived, progress.total, bytes, expected});
    };
    for (const Source& source : sources) {
        const QString& path = source.path;
        const Checked<Parcel> parcel = cancelled() ? cancellation({}) : open(source, noteBytes);
        if (!parcel) {
            note({.path = path, .findings = {parcel.error()}});
            continue;
        }
        progress.total += parcel->items.size() - 1;
        report(progress);
        for (const Parcel::Item& item : parcel->items) {
            Imported result = cancelled() ? Imported{.findings = {cancellation({})}}
                                          : importFound(item.found, folders, {folders.importedPets()});
            result.path = item.label.isEmpty() ? path : QDir(path).filePath(item.label);
            result.canBeCut = !item.found.pet && !item.picture.isEmpty() && QFileInfo::exists(result.path);
            note(result);
        }
    }
    return results;
}

Status removeImported(const QString& id, const Folders& folders)
{
    // Off the shelf in one step, so that a kill leaves no half of it there.
    const QString bin = folders.staging() + "/removed-" + QUuid::createUuid().toString(QUuid::Id128);
    if (!movePath(folders.importedPets() + '/' + id, bin))
        return Error{Text::tr("Cannot write to %1.").arg(folders.importedPets())};
    // A pet that was linked onto the shelf by hand belongs to someone else.
    QFileInfo(bin).isSymLink() ? QFile::remove(bin) : QDir(bin).removeRecursively();
    return Done{};
}

void clearStaging(const Folders& folders)
{
    QDir(folders.staging()).removeRecursively();
}

} // namespace petyard
