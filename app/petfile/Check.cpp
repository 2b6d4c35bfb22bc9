#include "petfile/Check.h"

#include "core/Text.h"
#include "petfile/SheetFile.h"

#include <QDir>

namespace petyard {
namespace {

bool isOpaque(const Bitmap& bitmap)
{
    for (size_t alpha = 3; alpha < bitmap.bytes.size(); alpha += Bitmap::channels) {
        if (bitmap.bytes[alpha] != 0xff)
            return false;
    }
    return true;
}

std::optional<Finding> checkRow(const Figure& figure, int row, const QString& file)
{
    QList<int> empty;
    for (int column = 0; column < sheet::usedColumns(row); ++column) {
        if (!figure.isDrawn({row, column}))
            empty.append(column);
    }
    if (empty.isEmpty())
        return std::nullopt;

    const QString name = row < sheet::stateRows ? nameOf(static_cast<State>(row)) : Text::tr("gazes");
    const QString where = Text::tr("row %1 (%2)").arg(row).arg(name);
    if (empty.size() == sheet::usedColumns(row))
        return Finding{"row-empty", file, Text::tr("%1 is empty, so idle plays in its place.").arg(where), false, row};
    const QString message = Text::tr("%1 lacks %2 of its %3 frames, so only the drawn ones play.");
    return Finding{"row-short", file, message.arg(where).arg(empty.size()).arg(sheet::usedColumns(row)),
                   false,       row,  empty.first()};
}

Checked<Findings> checkSheet(const QString& path, const QString& file)
{
    const Checked<DecodedSheet> decoded = decodeSheet(path);
    if (!decoded)
        return decoded.error();
    Findings warnings;
    if (isOpaque(decoded->bitmap)) {
        const QString message = Text::tr("the image has no transparency, so its background will show. Export it with "
                                         "an alpha channel.");
        warnings.append(Finding{"sheet-opaque", file, message}.asWarning());
    }
    for (int row = 0; row < decoded->grid.rows; ++row) {
        if (const std::optional<Finding> warning = checkRow(decoded->figure, row, file))
            warnings.append(*warning);
    }
    return warnings;
}

Checked<Findings> checkPortrait(const QString& path)
{
    const Checked<Bitmap> decoded = decodeImage(path, portraitLimits);
    if (!decoded)
        return decoded.error();
    return Findings();
}

} // namespace

PixelCheck checkPixels(const Pet& pet)
{
    const Wardrobe& wardrobe = pet.wardrobe;
    const QStringList sheets = filesOf({{wardrobe.illustrated.sheet, wardrobe.illustrated.seasonal, {}},
                                        {wardrobe.realistic.sheet, wardrobe.realistic.seasonal, {}}});
    PixelCheck check;
    for (const QString& path : filesOf(wardrobe)) {
        const QString file = QDir(pet.folder).relativeFilePath(path);
        const Checked<Findings> warnings = sheets.contains(path) ? checkSheet(path, file) : checkPortrait(path);
        if (warnings) {
            check.findings += *warnings;
        } else if (path == wardrobe.illustrated.sheet) {
            return {{warnings.error()}, {}};
        } else {
            check.findings.append(warnings.error().asWarning());
            check.unusable.append(path);
        }
    }
    return check;
}

Findings checkPet(const QString& path)
{
    const PetFolder read = readPet(path);
    return read.pet ? read.findings + checkPixels(*read.pet).findings : read.findings;
}

} // namespace petyard
