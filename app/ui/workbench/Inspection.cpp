#include "ui/workbench/Inspection.h"

#include "petfile/Import.h"
#include "petfile/LookReader.h"
#include "sprites/Images.h"

#include <QDir>

namespace petyard {
namespace {

constexpr int largestPortrait = 512;

Attire wishedAttire(const Wardrobe& wardrobe, const Inspection::Wish& wish)
{
    Wardrobe offered = wardrobe;
    if (!wish.season)
        offered.illustrated.seasonal = offered.realistic.seasonal = {};
    return attireOf(offered, wish.style, wish.season.value_or(Season::Spring), wish.outfit);
}

/// Whether the file on show has dropped out of the pet for a fault, and not because the manifest has let it go.
bool hasBroken(const QString& file, const Pet& pet, const Findings& findings)
{
    const auto isAboutIt = [&file](const Finding& finding) {
        return pathInside(finding.file).value_or("").compare(file, Qt::CaseInsensitive) == 0;
    };
    return !file.isEmpty() && !filesOf(pet.wardrobe).contains(pet.folder + '/' + file) &&
           std::ranges::any_of(findings, isAboutIt);
}

/// Empty for a bare sheet, even one that lies beside another pet's manifest.
QString manifestOf(const Pet& pet)
{
    const Checked<QString> path = findManifest(pet.folder);
    const std::optional<Pet> described = path ? readPet(*path).pet : std::nullopt;
    return described && described->wardrobe.illustrated.sheet == pet.wardrobe.illustrated.sheet ? *path : QString();
}

/// False if the file does not decode.
bool showSheet(Exhibit& shown, const Pet& pet, const QString& path, PixelChecker& checker)
{
    const QString stamp = fileStamp(path);
    if (shown.stamp == stamp)
        return true;
    const Checked<DecodedSheet> decoded = decodeSheet(path);
    checker.note(pet, path, stamp, decoded);
    if (decoded)
        shown = {QDir(pet.folder).relativeFilePath(path), stamp, toImage(decoded->bitmap), decoded->figure};
    return bool(decoded);
}

bool showPortrait(Exhibit& shown, const Pet& pet, const QString& path)
{
    if (path.isEmpty())
        shown = {};
    const QString stamp = fileStamp(path);
    if (path.isEmpty() || shown.stamp == stamp)
        return true;
    const Checked<Bitmap> decoded = decodeImage(path, portraitLimits);
    if (decoded) {
        const QSize fitted =
            decoded->size.scaled(largestPortrait, largestPortrait, Qt::KeepAspectRatio).expandedTo({1, 1});
        shown = {QDir(pet.folder).relativeFilePath(path), stamp, smoothScaled(toImage(*decoded), fitted)};
    }
    return bool(decoded);
}

bool showClips(ClipExhibit& shown, const Pet& pet, const Attire& attire)
{
    if (attire.actionSheet.isEmpty()) {
        shown = {};
        return true;
    }
    const QString stamp = fileStamp(attire.actionSheet);
    if (shown.stamp == stamp && shown.actions == attire.actions)
        return true;
    Checked<Bitmap> bitmap = decodeImage(attire.actionSheet, actionSheetLimits);
    if (!bitmap)
        return false;
    DecodedLook decoded;
    addActions(decoded, std::move(*bitmap), attire.actions);
    shown = {QDir(pet.folder).relativeFilePath(attire.actionSheet), stamp, attire.actions, decoded.look};
    for (const auto& [number, picture] : decoded.pictures.asKeyValueRange())
        shown.pictures[number] = toImage(decoded.bitmaps[picture.bitmap], picture.area);
    return true;
}

} // namespace

Inspection Inspection::next(const Wish& now, const Folders& folders) const
{
    Inspection result = now.source.path == wish.source.path ? *this : Inspection();
    result.wish = now;
    const Checked<Parcel> parcel = Parcel::open(now.source, QDir::tempPath());
    const Parcel::Item item = parcel ? parcel->items.first() : Parcel::Item{{{}, {parcel.error()}}};
    const PetFolder& read = item.found;
    result.uncut = item.picture.isEmpty()
                       ? QImage()
                       : QImage(item.picture, "PNG").convertToFormat(QImage::Format_ARGB32_Premultiplied);
    result.gridGuess = item.gridGuess;
    result.manifest = read.pet && parcel->scratchFolders.isEmpty() ? manifestOf(*read.pet) : QString();
    result.shelvedCopy = shelvedCopyOf(now.source.path, folders);
    result.findings = read.findings;
    result.isStale = result.pet.has_value();
    if (!read.pet)
        return result;

    const Pet& fresh = *read.pet;
    const Attire look = wishedAttire(fresh.wardrobe, now);
    const auto stays = [&](const auto& shown) { return now == wish && hasBroken(shown.file, fresh, read.findings); };
    const bool isSheetFresh = !stays(sheet) && showSheet(result.sheet, fresh, look.sheet, result.checker);
    const bool isPortraitFresh = !stays(portrait) && showPortrait(result.portrait, fresh, look.portrait);
    const bool areClipsFresh = !stays(clips) && showClips(result.clips, fresh, look);
    result.pet = fresh;
    result.isStale = !result.sheet.image.isNull() && !(isSheetFresh && isPortraitFresh && areClipsFresh);
    result.findings += result.checker.check(fresh).findings;
    return result;
}

} // namespace petyard
