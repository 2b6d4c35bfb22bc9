#include "petfile/PetFolder.h"

#include "core/Text.h"
#include "petfile/LookReader.h"
#include "petfile/PetyardKey.h"
#include "petfile/SheetFile.h"
#include "petfile/SoundFile.h"

#include <QDir>
#include <QRegularExpression>

namespace petyard {
namespace {

constexpr qint64 licenceLimit = mebibyte;
constexpr qsizetype maxLicenceFiles = 16;

/// Looks the manifest's names up in the folder, and notes each optional file that cannot be used.
class FileFinder {
public:
    FileFinder(QString folder, Findings& findings) : m_folder(std::move(folder)), m_findings(findings) {}

    Checked<QString> baseline(const QString& name) const
    {
        if (!name.isEmpty())
            return findInside(m_folder, name);
        for (const char* usual : {"spritesheet.webp", "spritesheet.png"}) {
            Checked<QString> path = findInside(m_folder, usual);
            if (path || path.error().code != FindingCode::FileMissing)
                return path;
        }
        return Finding{FindingCode::FileMissing, "spritesheet.webp",
                       Text::tr("the pet's folder has neither this file nor spritesheet.png, and no spritesheetPath "
                                "names another.")};
    }

    QString sheet(const QString& name) { return usable(name, probeSheet); }

    QString portrait(const QString& name)
    {
        return usable(name, [](const QString& path) { return probeImage(path, portraitLimits); });
    }

    template <typename Key>
    QMap<Key, QString> sheets(const QMap<Key, QString>& names)
    {
        QMap<Key, QString> paths;
        for (const auto& [key, name] : names.asKeyValueRange()) {
            if (const QString path = sheet(name); !path.isEmpty())
                paths[key] = path;
        }
        return paths;
    }

    /// `found` must hold its other sheets by now.
    void addActions(const Wardrobe& named, QSize baselineCell, Wardrobe& found)
    {
        Actions actions = named.actions;
        fitToBaseline(actions, baselineCell, m_findings);
        const QStringList worn = wornSheetsOf(found);
        for (const auto& [wornName, name] : named.actionSheets.asKeyValueRange()) {
            const Checked<QString> partner =
                wornName.isEmpty() ? found.illustrated.sheet : findInside(m_folder, wornName);
            if (!partner || !worn.contains(*partner)) {
                const QString message =
                    Text::tr("%1 is ignored: it goes with %2, which is no usable sheet of this pet.");
                m_findings.append(manifestWarning(FindingCode::KeyShape, message.arg(name, wornName)));
            } else if (const QString path = actionSheet(name, actions.cell); !path.isEmpty()) {
                found.actionSheets[*partner] = path;
            }
        }
        if (found.actionSheets.isEmpty())
            return;
        for (ClipPlan& clip : actions.clips)
            clip.sound.file = usable(clip.sound.file, probeSound);
        found.actions = actions;
    }

    /// Codex's `animations` name cells of whichever sheet is worn.
    void addAnimations(const QList<ClipPlan>& animations, QSize baselineCell, Wardrobe& found)
    {
        if (!found.actionSheets.isEmpty()) {
            const QString reason = Text::tr("petyard.actions takes its place.");
            m_findings.append(
                manifestWarning(FindingCode::KeyShape, Text::tr("%1 is ignored: %2").arg("animations", reason)));
            return;
        }
        found.actions = {.clips = animations, .isFromAnimations = true};
        fitToBaseline(found.actions, baselineCell, m_findings);
        for (const QString& path : wornSheetsOf(found)) {
            if (const Checked<sheet::Grid> grid = probeSheet(path); grid && grid->cell == baselineCell)
                found.actionSheets[path] = path;
        }
    }

private:
    /// With another number of columns than the first has, the same numbers would name other cells.
    QString actionSheet(const QString& name, QSize cell)
    {
        return usable(name, [&](const QString& path) -> Checked<QSize> {
            Checked<QSize> size = probeImage(path, actionSheetLimits);
            const int columns = size ? size->width() / cell.width() : 0;
            if (m_actionColumns == 0)
                m_actionColumns = columns;
            if (!size || columns == m_actionColumns)
                return size;
            return Finding{FindingCode::WardrobeMisaligned, name,
                           Text::tr("has %1 columns, but the first action sheet has %2, so it is ignored.")
                               .arg(columns)
                               .arg(m_actionColumns)};
        });
    }

    template <typename Probe>
    QString usable(const QString& name, Probe probe)
    {
        if (name.isEmpty())
            return {};
        const Checked<QString> path = findInside(m_folder, name);
        if (!path) {
            m_findings.append(path.error().asWarning());
            return {};
        }
        if (const auto probed = probe(*path); !probed) {
            m_findings.append(probed.error().about(QDir(m_folder).relativeFilePath(*path)).asWarning());
            return {};
        }
        return *path;
    }

    QString m_folder;
    Findings& m_findings;
    int m_actionColumns = 0;
};

std::optional<QSize> sizeOfImage(const QString& path)
{
    const Checked<QSize> size = probeImage(path, pictureLimits);
    return size ? std::optional(*size) : std::nullopt;
}

PetFolder refusedPet(const Finding& error)
{
    return {std::nullopt, {error}, {}};
}

PetFolder readWithManifest(const QString& folder, const QByteArray& text)
{
    const Checked<Manifest> manifest = parseManifest(text, QFileInfo(folder).fileName());
    if (!manifest)
        return refusedPet(manifest.error());
    Findings findings = manifest->warnings;
    FileFinder find(folder, findings);
    const Wardrobe& named = manifest->pet.wardrobe;

    const Checked<QString> baseline = find.baseline(named.illustrated.sheet);
    if (!baseline)
        return refusedPet(baseline.error());
    const Checked<sheet::Grid> grid = probeSheet(*baseline);
    const std::optional<QSize> size = manifest->grid ? sizeOfImage(*baseline) : std::nullopt;
    const bool isCovered = size && manifest->grid && manifest->grid->sheet() == *size;
    const bool hasOwnGrid = isCovered && !manifest->grid->isStandard();
    QString mismatch;
    if (size && manifest->grid && !isCovered) {
        mismatch = Text::tr("the image is %1×%2, but the cells of \"frame\" add up to %3×%4.")
                       .arg(size->width())
                       .arg(size->height())
                       .arg(manifest->grid->sheet().width())
                       .arg(manifest->grid->sheet().height());
    }
    if (!grid) {
        const Finding error = mismatch.isEmpty() ? grid.error() : Finding{FindingCode::SheetGrid, {}, mismatch};
        return {std::nullopt,
                {error.about(QDir(folder).relativeFilePath(*baseline))},
                manifest->text,
                hasOwnGrid || error.code == FindingCode::SheetGrid ? *baseline : QString()};
    }
    if (!mismatch.isEmpty())
        findings.append(manifestWarning(FindingCode::KeyShape, Text::tr("%1 is ignored: %2").arg("frame", mismatch)));

    Pet pet = manifest->pet;
    if (pet.version != 0 && pet.version != grid->version()) {
        const QString message = Text::tr("spriteVersionNumber is %1, but the image is a version %2 sheet, and is read "
                                         "as one.");
        findings.append(manifestWarning(FindingCode::VersionMismatch, message.arg(pet.version).arg(grid->version())));
    }
    pet.version = grid->version();
    pet.folder = folder;
    pet.wardrobe = {{*baseline, find.sheets(named.illustrated.seasonal), find.portrait(named.illustrated.portrait)},
                    {find.sheet(named.realistic.sheet), {}, find.portrait(named.realistic.portrait)}};
    if (!pet.wardrobe.realistic.sheet.isEmpty()) {
        pet.wardrobe.realistic.seasonal = find.sheets(named.realistic.seasonal);
    } else if (!named.realistic.seasonal.isEmpty()) {
        const QString message = Text::tr("realisticSpritesheets has no usable \"default\", so all of it is ignored.");
        findings.append(manifestWarning(FindingCode::RealisticNoDefault, message));
    }
    pet.wardrobe.outfits = find.sheets(named.outfits);
    pet.wardrobe.isPixelArt = named.isPixelArt;
    find.addActions(named, grid->cell, pet.wardrobe);
    if (!manifest->animations.isEmpty() && !hasOwnGrid)
        find.addAnimations(manifest->animations, grid->cell, pet.wardrobe);
    return {pet, findings, manifest->text, hasOwnGrid ? *baseline : QString()};
}

PetFolder readManifestFile(const QString& path)
{
    const QFileInfo file(path);
    const Checked<QByteArray> text = readFile(path, manifestLimit);
    PetFolder read = text ? readWithManifest(file.path(), *text) : refusedPet(text.error());
    for (Finding& finding : read.findings)
        finding.file = finding.file == manifestName ? file.fileName() : finding.file;
    return read;
}

PetFolder readFolder(const QString& folder)
{
    const Checked<QString> path = findManifest(folder);
    return path ? readManifestFile(*path) : refusedPet(path.error());
}

} // namespace

PetFolder readPet(const QString& path)
{
    const QFileInfo chosen(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (path.isEmpty() || !chosen.exists())
        return refusedPet({FindingCode::FileMissing, path, Text::tr("there is no such file or folder.")});
    if (chosen.isDir())
        return readFolder(chosen.filePath());
    if (sameWords(chosen.suffix(), "json"))
        return readManifestFile(chosen.filePath());
    // Whoever picks the sheet of a whole pet wants its name and credit too.
    PetFolder whole = readFolder(chosen.path());
    if (whole.sheetToCut == chosen.filePath() ||
        (whole.pet && filesOf(whole.pet->wardrobe).contains(chosen.filePath())))
        return whole;
    PetFolder bare = readWithManifest(chosen.path(), manifestForSheet(chosen.fileName()));
    if (bare.pet && !whole.pet && findManifest(chosen.path())) {
        const QString message = Text::tr("was left out, with any name and credit in it, because of this: %1");
        bare.findings.append(
            manifestWarning(FindingCode::ManifestSkipped, message.arg(firstError(whole.findings)->text())));
    }
    return bare;
}

QStringList licenceFilesIn(const QString& folder)
{
    const QStringList patterns{"licen[sc]e*", "copying*", "notice*", "attribution*", "credits*"};
    QStringList paths;
    for (const QString& name : QDir(folder).entryList(patterns, QDir::Files).mid(0, maxLicenceFiles)) {
        if (const Checked<QString> path = findInside(folder, name); path && QFileInfo(*path).size() <= licenceLimit)
            paths.append(*path);
    }
    return paths;
}

QString slugOf(const QString& name)
{
    static const QRegularExpression separators("[^a-z0-9]+");
    const QString slug = name.toLower().split(separators, Qt::SkipEmptyParts).mid(0, 3).join('-').left(24);
    return slug.isEmpty() ? "pet" : slug;
}

QStringList filesOf(const Wardrobe& wardrobe)
{
    QStringList files;
    for (const StyleFiles* style : {&wardrobe.illustrated, &wardrobe.realistic})
        files << style->sheet << style->seasonal.values() << style->portrait;
    files << wardrobe.outfits.values() << wardrobe.actionSheets.values();
    for (const ClipPlan& clip : wardrobe.actions.clips)
        files << clip.sound.file;
    files.removeAll(QString());
    files.removeDuplicates();
    return files;
}

QStringList wornSheetsOf(const Wardrobe& wardrobe)
{
    return filesOf({{wardrobe.illustrated.sheet, wardrobe.illustrated.seasonal, {}},
                    {wardrobe.realistic.sheet, wardrobe.realistic.seasonal, {}},
                    wardrobe.outfits});
}

} // namespace petyard
