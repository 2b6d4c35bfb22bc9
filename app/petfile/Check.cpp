#include "petfile/Check.h"

#include "petfile/ArtCheck.h"
#include "petfile/LookReader.h"
#include "petfile/Parcel.h"

#include <QDir>

namespace petyard {
namespace {

/// Whether it is about rows or cells that the pet's clips take the place of, or put to another use.
bool isBesideThePoint(const Finding& warning, const Actions& actions)
{
    if (actions.isStandalone || !actions.isFromAnimations || !warning.row)
        return actions.isStandalone;
    const QString state = namesOf<State>().value(*warning.row);
    return warning.code == FindingCode::CellStray ||
           std::ranges::find(actions.clips, state, &ClipPlan::name) != actions.clips.end();
}

} // namespace

PixelCheck PixelChecker::check(const Pet& pet)
{
    const Wardrobe& wardrobe = pet.wardrobe;
    const QStringList sheets = wornSheetsOf(wardrobe);
    const QStringList actionSheets = wardrobe.actionSheets.values();
    const QStringList files = filesOf(wardrobe);
    for (QHash<QString, Verdict>* verdicts : {&m_verdicts, &m_actionVerdicts})
        verdicts->removeIf([&files](QHash<QString, Verdict>::iterator known) { return !files.contains(known.key()); });
    PixelCheck result;
    for (const QString& path : files) {
        const bool isPortrait = path == wardrobe.illustrated.portrait || path == wardrobe.realistic.portrait;
        Verdict verdict = isPortrait || sheets.contains(path) ? verdictOn(pet, path, sheets.contains(path)) : Verdict();
        verdict.warnings.removeIf(
            [&wardrobe](const Finding& warning) { return isBesideThePoint(warning, wardrobe.actions); });
        result.findings += verdict.warnings;
        // A worn sheet may be its own action sheet, for tricks made of its cells.
        if (!verdict.failure && actionSheets.contains(path)) {
            verdict = verdictOnActions(pet, path);
            result.findings += verdict.warnings;
        }
        if (verdict.failure && path == wardrobe.illustrated.sheet)
            return {{*verdict.failure}, {}};
        if (verdict.failure) {
            result.findings.append(verdict.failure->asWarning());
            result.unusable.append(path);
        }
    }
    result.findings += checkWardrobe(pet);
    return result;
}

void PixelChecker::note(const Pet& pet, const QString& path, const QString& stamp, const Checked<DecodedSheet>& decoded)
{
    const QString file = QDir(pet.folder).relativeFilePath(path);
    m_verdicts[path] = decoded ? Verdict{stamp, std::nullopt, checkArt(*decoded, file), decoded->figure}
                               : Verdict{stamp, decoded.error().about(file)};
}

PixelChecker::Verdict PixelChecker::verdictOn(const Pet& pet, const QString& path, bool isSheet)
{
    const QString stamp = fileStamp(path);
    if (m_verdicts[path].stamp == stamp)
        return m_verdicts[path];
    if (isSheet)
        note(pet, path, stamp, decodeSheet(path));
    else if (const Checked<Bitmap> decoded = decodeImage(path, portraitLimits))
        m_verdicts[path] = {stamp};
    else
        m_verdicts[path] = {stamp, decoded.error().about(QDir(pet.folder).relativeFilePath(path))};
    return m_verdicts[path];
}

PixelChecker::Verdict PixelChecker::verdictOnActions(const Pet& pet, const QString& path)
{
    const Actions& actions = pet.wardrobe.actions;
    Verdict& verdict = m_actionVerdicts[path];
    const QString stamp = fileStamp(path);
    if (verdict.stamp == stamp && verdict.actions == actions)
        return verdict;
    const QString file = QDir(pet.folder).relativeFilePath(path);
    verdict = {.stamp = stamp, .actions = actions};
    if (const Checked<Bitmap> decoded = decodeImage(path, actionSheetLimits))
        verdict.warnings = checkFrames(*decoded, actions, file);
    else
        verdict.failure = decoded.error().about(file);
    return verdict;
}

Findings PixelChecker::checkWardrobe(const Pet& pet) const
{
    const QDir folder(pet.folder);
    Findings warnings;
    QStringList compared;
    const auto compare = [&](const QString& path, const QString& basePath, bool sameStyle) {
        const SheetSurvey sheet = m_verdicts.value(path).figure;
        const SheetSurvey base = m_verdicts.value(basePath).figure;
        const auto hasBackground = [](const SheetSurvey& figure) {
            return figure.body().size() == QSizeF(sheet::cellWidth, sheet::cellHeight);
        };
        if (sheet.isBlank() || base.isBlank() || hasBackground(sheet) || hasBackground(base) || compared.contains(path))
            return;
        compared.append(path);
        if (const auto warning = checkAlignment(sheet, folder.relativeFilePath(path), base,
                                                folder.relativeFilePath(basePath), sameStyle))
            warnings.append(*warning);
    };
    compare(pet.wardrobe.realistic.sheet, pet.wardrobe.illustrated.sheet, false);
    for (const StyleFiles* style : {&pet.wardrobe.illustrated, &pet.wardrobe.realistic}) {
        for (const QString& path : style->seasonal)
            compare(path, style->sheet, true);
    }
    for (const QString& path : pet.wardrobe.outfits)
        compare(path, pet.wardrobe.illustrated.sheet, false);
    return warnings;
}

Findings checkPet(const QString& path)
{
    const Checked<Parcel> parcel = Parcel::open({path}, QDir::tempPath());
    if (!parcel)
        return {parcel.error()};
    Findings all;
    for (const Parcel::Item& item : parcel->items) {
        const PetFolder& read = item.found;
        const bool isNamed = item.label.isEmpty() || item.isFile;
        for (const Finding& finding : read.pet ? read.findings + checkPixels(*read.pet).findings : read.findings)
            all.append(isNamed ? finding : finding.about(item.label + '/' + finding.file));
    }
    return all;
}

} // namespace petyard
