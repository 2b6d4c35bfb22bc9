#pragma once

#include "core/Result.h"
#include "petfile/Bitmap.h"

#include <QList>
#include <QRect>

// Lossless, since a pet may be exported and imported many times.
namespace petyard::webp {

/// A part of a bitmap, scaled to `size`.
Result<QByteArray> encode(const Bitmap& bitmap, QRect area, QSize size);

struct Shot {
    QRect area;
    int duration = 0;
};

/// Parts of a bitmap, each scaled to `size`, as an endless loop.
Result<QByteArray> encodeAnimation(const Bitmap& bitmap, const QList<Shot>& shots, QSize size);

} // namespace petyard::webp
