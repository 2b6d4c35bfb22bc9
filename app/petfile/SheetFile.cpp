#include "petfile/SheetFile.h"

#include "core/Text.h"

#include <QFileInfo>

namespace petyard {
namespace {

/// Fainter pixels are soft shadows and lossy noise, which must not move the ground line.
constexpr uint8_t solidAlpha = 64;

Checked<sheet::Grid> gridFor(const QString& path, QSize size)
{
    if (const std::optional<sheet::Grid> grid = sheet::gridOf(size))
        return *grid;
    return Finding{FindingCode::SheetGrid, QFileInfo(path).fileName(),
                   Text::tr("the image is %1×%2, and its grid is not known: a standard sheet is 1536×2288 (v2) or "
                            "1536×1872 (v1), or half or double that.")
                       .arg(size.width())
                       .arg(size.height())};
}

SheetSurvey survey(const DecodedSheet& decoded)
{
    const double scale = double{sheet::cellWidth} / decoded.grid.cell.width();
    SheetSurvey::Bounds bounds;
    for (int row = 0; row < decoded.grid.rows; ++row) {
        for (int column = 0; column < sheet::usedColumns(row); ++column) {
            bounds.at(sheet::indexOf({row, column})) =
                solidBounds(decoded.bitmap, decoded.cellRect({row, column}), scale);
        }
    }
    return SheetSurvey(bounds);
}

} // namespace

QRectF solidBounds(const Bitmap& bitmap, QRect area, double scale)
{
    const QRectF art = alphaBounds(bitmap, area, solidAlpha).translated(-area.topLeft());
    return {art.topLeft() * scale, art.size() * scale};
}

QRect alphaBounds(const Bitmap& bitmap, QRect area, uint8_t minAlpha)
{
    QRect box;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        int left = area.left();
        while (left <= area.right() && bitmap.alpha(left, y) < minAlpha)
            ++left;
        if (left > area.right())
            continue;
        int right = area.right();
        while (bitmap.alpha(right, y) < minAlpha)
            --right;
        box |= QRect(QPoint(left, y), QPoint(right, y));
    }
    return box;
}

Checked<sheet::Grid> probeSheet(const QString& path)
{
    // Making a sheet of another grid smaller would not help, so its size is not the fault to name.
    Checked<QSize> size = probeImage(path, pictureLimits);
    if (!size)
        size = probeImage(path, sheetLimits);
    return size ? gridFor(path, *size) : size.error();
}

Checked<DecodedSheet> decodeSheet(const QString& path)
{
    if (const Checked<sheet::Grid> probed = probeSheet(path); !probed)
        return probed.error();
    Checked<Bitmap> bitmap = decodeImage(path, sheetLimits);
    if (!bitmap)
        return bitmap.error();
    const Checked<sheet::Grid> grid = gridFor(path, bitmap->size);
    if (!grid)
        return grid.error();
    DecodedSheet decoded{std::move(*bitmap), *grid, {}};
    decoded.figure = survey(decoded);
    if (decoded.figure.isBlank())
        return Finding{FindingCode::SheetBlank, QFileInfo(path).fileName(),
                       Text::tr("none of the nine states has any art.")};
    return decoded;
}

} // namespace petyard
