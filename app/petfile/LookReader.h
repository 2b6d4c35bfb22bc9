#pragma once

#include "core/Look.h"
#include "core/Wardrobe.h"
#include "petfile/ImageFile.h"

namespace petyard {

constexpr ImageLimits actionSheetLimits{32 * mebibyte, QSize(4096, 8192)};

/// What every format's reader yields: clips, and the pixels that their frames name.
struct DecodedLook {
    struct Picture {
        size_t bitmap = 0;
        QRect area;
    };

    Look look;
    std::vector<Bitmap> bitmaps;
    QMap<int, Picture> pictures;
    ArtPixels pixels;
};

/// The baseline sheet's clips, and those of the action sheet. Either file may be left out. An action sheet that does
/// not decode is an error only where it is all there is.
Checked<DecodedLook> readLook(const Attire& attire);

/// Adds the planned clips, without the frames that are blank or lie outside the bitmap.
void addActions(DecodedLook& decoded, Bitmap actionSheet, const Actions& actions);

} // namespace petyard
