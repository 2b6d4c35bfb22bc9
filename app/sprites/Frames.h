#pragma once

#include "petfile/SheetFile.h"

#include <QCache>
#include <QImage>

namespace petyard {

/// A cell at one size, trimmed to its art.
struct Picture {
    QImage image;
    QPoint offset; ///< From the cell's corner.
};

/// A decoded sheet, shared by every friend who wears it. Its cells are kept trimmed and packed, and only those on
/// show are unpacked and scaled, so no size or window ever needs a second decode.
class Frames {
public:
    explicit Frames(const DecodedSheet& decoded);

    const Figure& figure() const { return m_figure; }
    /// A cell, scaled so that the whole cell would be `cellWidth` pixels wide. For the UI thread only.
    Picture picture(Cell cell, int cellWidth) const;
    /// The same, made afresh and not kept: for a caller that keeps it in another form.
    Picture render(Cell cell, int cellWidth) const;

    qsizetype packedBytes() const;
    void dropPictures() const { m_pictures.clear(); }

private:
    struct Packed {
        QRect art;
        QByteArray pixels;
    };

    Figure m_figure;
    QSize m_cellSize;
    std::array<Packed, sheet::cells> m_cells;
    mutable QCache<std::pair<size_t, int>, Picture> m_pictures;
};

} // namespace petyard
