#pragma once

#include "petfile/Bitmap.h"
#include "petfile/Files.h"

namespace petyard {

struct ImageLimits {
    qint64 bytes = 0;
    QSize pixels;
};

constexpr ImageLimits sheetLimits{32 * mebibyte, QSize(3072, 4576)};
/// Of whatever is converted.
constexpr ImageLimits pictureLimits{32 * mebibyte, QSize(8192, 8192)};
constexpr ImageLimits portraitLimits{8 * mebibyte, QSize(4096, 4096)};

/// The size of a PNG or WebP file, from its header alone. The content decides the format, not the name.
Checked<QSize> probeImage(const QString& path, const ImageLimits& limits);

/// The limits are checked before any pixel is allocated.
Checked<Bitmap> decodeImage(const QString& path, const ImageLimits& limits);
/// The same for a file that has been read.
Checked<Bitmap> decodeImage(const QByteArray& bytes, const QString& file, const ImageLimits& limits);

Finding damagedImage(const QString& file, const Error& cause);
Finding oversizedImage(const QString& file, QSize size, QSize limit);

} // namespace petyard
