#pragma once

#include "convert/Draft.h"

namespace petyard::convert {

/// Decodes the PNG, WebP, GIF and JPEG files of one pet, within one budget of pixels.
class PictureReader {
public:
    /// Each frame, with its time if the file is animated. `largestSide` shrinks what is larger.
    Checked<QList<Cel>> frames(const QString& path, int largestSide = 0);
    /// The first frame, whole.
    static Checked<QImage> still(const QString& path);
    /// A part of a sheet.
    Checked<Cel> part(const QImage& sheet, QRect area, const QString& file);

private:
    bool spend(QSize pixels);

    qint64 m_spent = 0;
};

bool hasPictureEnding(const QString& path);

} // namespace petyard::convert
