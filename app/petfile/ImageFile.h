#pragma once

#include "petfile/Bitmap.h"
#include "petfile/Files.h"

namespace petyard {

struct ImageLimits {
    qint64 bytes = 0;
    QSize pixels;
};

constexpr ImageLimits sheetLimits{32 * mebibyte, QSize(3072, 4576)};
constexpr ImageLimits portraitLimits{8 * mebibyte, QSize(4096, 4096)};

/// The size of a PNG or WebP file, from its header alone. The content decides the format, not the name.
Checked<QSize> probeImage(const QString& path, const ImageLimits& limits);

/// The limits are checked before any pixel is allocated.
Checked<Bitmap> decodeImage(const QString& path, const ImageLimits& limits);

} // namespace petyard
