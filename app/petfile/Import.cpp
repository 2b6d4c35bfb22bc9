#include "petfile/Import.h"

#include "core/Text.h"
#include "petfile/Check.h"
#include "petfile/ImageFile.h"

#include <QDir>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QUuid>

namespace petyard {
namespace {

constexpr qint64 licenceLimit = mebibyte;
constexpr qsizetype maxLicenceFiles = 16;

/// Readable where the name allows, and unlike any built-in's id.
QString freshPetId(const QString& name)
{
    static const QRegularExpression separators("[^a-z0-9]+");
    const QString slug = name.toLower().split(separators, Qt::SkipEmptyParts).mid(0, 3).join('-').left(24);
    return (slug.isEmpty() ? "pet" : slug) + '-' + QUuid::createUuid().toString(QUuid::Id128).left(8);
}

QStringList licenceFiles(const QString& folder)
{
    const QStringList patterns{"licen[sc]e*", "copying*", "notice*", "attribution*", "credits*"};
    QStringList paths;
    for (const QString& name : QDir(folder).entryList(patterns, QDir::Files).mid(0, maxLicenceFiles)) {
        if (const Checked<QString> path = findInside(folder, name); path && QFileInfo(*path).size() <= licenceLimit)
            paths.append(*path);
    }
    return paths;
}

Checked<Done> copyPet(const PetFolder& source, const QString& destination)
{
    const QDir folder(source.pet->folder);
    for (const QString& path : filesOf(source.pet->wardrobe) + licenceFiles(folder.path())) {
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
    const Finding unwritable{"write-failed", {}, Text::tr("Cannot write to %1.").arg(folders.data)};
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
    if (!moveFolder(staged.path(), shelf + '/' + id))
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

void clearStaging(const Folders& folders)
{
    QDir(folders.staging()).removeRecursively();
}

} // namespace petyard
