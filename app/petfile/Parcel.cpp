#include "petfile/Parcel.h"

#include "core/Text.h"
#include "petfile/Search.h"
#include "petfile/SheetFile.h"

#include <QDir>

namespace petyard {
namespace {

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

bool isLoosePicture(const QFileInfo& file)
{
    const QString ending = file.suffix().toLower();
    if (ending == "json")
        return isAsepriteExport(file.filePath());
    return QStringList{"png", "webp", "gif", "jpg", "jpeg", "xml"}.contains(ending) && file.isFile() &&
           !probeSheet(file.filePath());
}

class ParcelOpener {
public:
    ParcelOpener(const Source& source, const QString& scratch, const zip::Cancelled& cancelled)
        : m_source(source), m_scratch(scratch), m_cancelled(cancelled)
    {
    }

    Checked<Parcel> open()
    {
        const QFileInfo chosen(QDir::cleanPath(QFileInfo(m_source.path).absoluteFilePath()));
        Checked<Done> added = Done{};
        if (isZip(chosen)) {
            const Checked<QString> folder = unpackInto(newScratch(), chosen, m_cancelled);
            added = folder ? addFolder(*folder, chosen.fileName()) : folder.error();
            if (added && m_parcel.items.isEmpty())
                return Finding{FindingCode::ZipNoPet, chosen.fileName(),
                               Text::tr("the zip holds no pet.json, sheet, Shimeji pack or pictures named by action.")};
        } else if (!m_source.chosen.isEmpty()) {
            added = addConverted(chosen.filePath());
        } else if (chosen.isDir() && !m_source.path.isEmpty()) {
            added = addFolder(chosen.filePath(), chosen.fileName());
        } else if (chosen.isFile()) {
            added = addPet(chosen.filePath(), {});
        }
        if (!added)
            return added.error();
        // Reading it says what is missing.
        if (m_parcel.items.isEmpty())
            m_parcel.items.append({readPet(m_source.path)});
        if (m_parcel.items.size() == 1)
            m_parcel.items.first().label.clear();
        for (Parcel::Item& item : m_parcel.items)
            item.found = amended(item.found, m_source.amendments);
        return m_parcel;
    }

private:
    /// The first kind that is found is all that is taken, since a pet's folder has previews too.
    Checked<Done> addFolder(const QString& root, const QString& shownName)
    {
        QStringList pets = petFoldersIn(root);
        if (pets.isEmpty())
            pets = bareSheetsIn(foldersToSearch(root));
        for (const QString& pet : pets.mid(0, m_source.isFirstEnough ? 1 : -1)) {
            if (Checked<Done> added = addPet(pet, QDir(root).relativeFilePath(pet)); !added)
                return added;
        }
        Checked<Done> added = pets.isEmpty() ? addConverted(root) : Done{};
        if (!added || !m_parcel.items.isEmpty())
            return added;
        const std::optional<Finding> cause = outOfReach(root, shownName);
        return cause ? Checked<Done>(*cause) : Done{};
    }

    Checked<Done> addPet(const QString& path, const QString& label)
    {
        const QFileInfo file(path);
        const PetFolder found = readPet(path);
        const bool isExport =
            isAsepriteExport(path) || isAsepriteExport(file.path() + '/' + file.completeBaseName() + ".json");
        const bool isOtherFile = file.isFile() && (isExport || (!found.pet && !sameWords(file.suffix(), "json")));
        const qsizetype before = m_parcel.items.size();
        Checked<Done> added = isOtherFile || !found.sheetToCut.isEmpty() ? addConverted(path) : Done{};
        if (m_parcel.items.size() == before)
            m_parcel.items.append({found, label, file.isFile()});
        else if (!label.isEmpty())
            m_parcel.items.last().label = label;
        return added;
    }

    Checked<Done> addConverted(const QString& path)
    {
        const QTemporaryDir& into = newScratch();
        if (!into.isValid())
            return Finding{FindingCode::WriteFailed, {}, Text::tr("Cannot write to %1.").arg(m_scratch)};
        const Checked<QList<Converted>> pets =
            convertPets({path, m_source.chosen, m_source.cut, m_source.isFirstEnough, into.path()}, m_cancelled);
        if (!pets)
            return pets.error();
        for (const Converted& pet : *pets) {
            PetFolder found = pet.folder.isEmpty() ? PetFolder() : readPet(pet.folder);
            found.findings = pet.findings + found.findings;
            m_parcel.items.append(
                {found, pet.label, QFileInfo(QDir(path).filePath(pet.label)).isFile(), pet.picture, pet.gridGuess});
        }
        return Done{};
    }

    const QTemporaryDir& newScratch()
    {
        QDir().mkpath(m_scratch);
        return *m_parcel.scratchFolders.emplace_back(
            std::make_shared<QTemporaryDir>(m_scratch + "/petyard-parcel-XXXXXX"));
    }

    const Source& m_source;
    const QString& m_scratch;
    const zip::Cancelled& m_cancelled;
    Parcel m_parcel;
};

} // namespace

QList<Source> sourcesOf(const QStringList& paths)
{
    QHash<QString, QString> manifests; // By folder, as are the pictures.
    QHash<QString, QStringList> pictures;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (isLoosePicture(file))
            pictures[file.path()].append(path);
        else if (isManifestName(file.fileName()) && file.isFile())
            manifests[file.path()] = findManifest(file.path()) ? *findManifest(file.path()) : path;
    }
    QList<Source> sources;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        const QStringList together = pictures.value(file.path());
        const QString manifest = manifests.value(file.path());
        if (!manifest.isEmpty() && file.isFile() && !isZip(file)) {
            if (path == manifest || (isManifestName(file.fileName()) && !paths.contains(manifest)))
                sources.append({path});
        } else if (together.size() < 2 || !together.contains(path)) {
            sources.append({path});
        } else if (path == together.first()) {
            sources.append({file.path(), together});
        }
    }
    return sources;
}

Checked<Parcel> Parcel::open(const Source& source, const QString& scratch, const zip::Cancelled& cancelled)
{
    return ParcelOpener(source, scratch, cancelled).open();
}

} // namespace petyard
