#pragma once

#include "petfile/ImageFile.h"
#include "petfile/SheetSurvey.h"

#include <QRect>

namespace petyard {

struct DecodedSheet {
    Bitmap bitmap;
    sheet::Grid grid;
    SheetSurvey figure;

    QRect cellRect(Cell cell) const
    {
        return {QPoint(cell.column * grid.cell.width(), cell.row * grid.cell.height()), grid.cell};
    }
};

/// A sheet's grid, from the image's header alone.
Checked<sheet::Grid> probeSheet(const QString& path);

/// A sheet's pixels, and where its art is. A sheet with no art is refused.
Checked<DecodedSheet> decodeSheet(const QString& path);

/// The solid art inside `area`, from its corner and times `scale`.
QRectF solidBounds(const Bitmap& bitmap, QRect area, double scale);

/// The smallest box inside `area` that holds every pixel of at least that alpha.
QRect alphaBounds(const Bitmap& bitmap, QRect area, uint8_t minAlpha);

} // namespace petyard
