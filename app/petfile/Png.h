#pragma once

#include "core/Result.h"
#include "petfile/Bitmap.h"

namespace petyard::png {

bool matches(const QByteArray& bytes);
/// From the first 24 bytes.
Result<QSize> sizeOf(const QByteArray& bytes);
/// `size` is what `sizeOf` gave, once the caller has held it against its limit.
Result<Bitmap> decode(const QByteArray& bytes, QSize size);

} // namespace petyard::png
