#pragma once

#include "sprites/PackedSheet.h"

#include <QCache>

#include <functional>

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
    /// Packs the sheet again, after its file has been damaged.
    using Repack = std::function<Result<PackedSheet>()>;

    explicit Frames(const DecodedSheet& decoded);
    Frames(PackedSheet packed, Repack repack);

    const SheetSurvey& figure() const { return m_figure; }
    /// A cell, scaled so that the whole cell would be `cellWidth` pixels wide. For the UI thread only.
    Picture picture(Cell cell, int cellWidth) const;
    /// The same, made afresh and not kept: for a caller that keeps it in another form.
    Picture render(Cell cell, int cellWidth) const;

    /// In memory or on disk.
    qsizetype packedBytes() const { return m_packed.bytes(); }
    void dropPictures() const { m_pictures.clear(); }

private:
    QImage unpack(Cell cell) const;

    mutable PackedSheet m_packed;
    mutable Repack m_repack;
    SheetSurvey m_figure;
    mutable QCache<std::pair<size_t, int>, Picture> m_pictures;
};

} // namespace petyard
