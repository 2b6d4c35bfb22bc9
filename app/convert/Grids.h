#pragma once

#include "convert/PictureReader.h"
#include "petfile/Conversion.h"

namespace petyard::convert {

/// A Codex pet whose sheet is not on the standard grid: by its own `frame`, by the user's cut, or else an error.
Candidates findOwnGrid(const QString& path, const Cut& cut);

/// The rows of a sheet that the user has named.
Checked<Draft> readCut(const QString& sheet, const Cut& cut);

/// The cells of one row that hold any art.
Checked<QList<Cel>> celsOfRow(PictureReader& reader, const QImage& sheet, QSize count, int row, const QString& file);

} // namespace petyard::convert
