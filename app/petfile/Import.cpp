#include "petfile/Import.h"

#include "core/Text.h"
#include "petfile/Check.h"
#include "petfile/ImageFile.h"
#include "petfile/Parcel.h"
#include "petfile/Writing.h"

#include <QDir>
#include <QTemporaryDir>
#include <QUuid>

namespace petyard {
namespace {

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
Checked<QString> shelve(const PetFolder& source, const Folders& folders, const QString& shelf, Findings& findings)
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

    const QString id = freshPetId(copy.pet->name);
    if (!movePath(staged.path(), shelf + '/' + id))
        return unwritable;
    return id;
}

} // namespace

Imported importPet(const QString& path, const Folders& folders, const QString& into)
{
    const PetFolder source = readPet(path);
    Imported imported{.path = path, .findings = source.findings};
    if (!source.pet)
        return imported;
    imported.name = source.pet->name;
    if (const Checked<QString> id =
            shelve(source, folders, into.isEmpty() ? folders.importedPets() : into, imported.findings))
        imported.id = *id;
    else
        imported.findings.append(id.error());
    return imported;
}

QList<Imported> importAll(const QStringList& paths, const Folders& folders,
                          const std::function<void(ImportProgress)>& report, const zip::Cancelled& cancelled)
{
    QList<Imported> results;
    ImportProgress progress{.total = paths.size()};
    const auto note = [&](const Imported& result) {
        results.append(result);
        ++progress.done;
        progress.arrived += result.id.isEmpty() ? 0 : 1;
        report(progress);
    };
    for (const QString& path : paths) {
        const Checked<Parcel> parcel =
            cancelled() ? cancellation({}) : Parcel::open(path, folders.staging(), cancelled);
        if (!parcel) {
            note({.path = path, .findings = {parcel.error()}});
            continue;
        }
        progress.total += parcel->items.size() - 1;
        report(progress);
        for (const Parcel::Item& item : parcel->items) {
            Imported result = cancelled() ? Imported{.findings = {cancellation({})}} : importPet(item.path, folders);
            result.path = item.label.isEmpty() ? path : QDir(path).filePath(item.label);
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
