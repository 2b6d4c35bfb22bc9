#include "sprites/Images.h"

#include <QPainter>
#include <QPainterPath>

#include <span>

namespace petyard {

QImage toImage(const Bitmap& bitmap, QRect area)
{
    const QImage view(bitmap.bytes.data(), bitmap.size.width(), bitmap.size.height(), QImage::Format_RGBA8888);
    return (area.isNull() ? view : view.copy(area)).convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

Bitmap toBitmap(const QImage& image)
{
    Bitmap bitmap(image.size());
    const QImage plain = image.convertToFormat(QImage::Format_RGBA8888);
    std::copy_n(plain.constBits(), bitmap.bytes.size(), bitmap.bytes.begin());
    return bitmap;
}

QImage smoothScaled(const QImage& image, QSize size)
{
    return image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage tinted(QImage image, const QColor& tint)
{
    const QRgb by = tint.rgb();
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb)))
        pixel = qRgba(qRed(pixel) * qRed(by) / 255, qGreen(pixel) * qGreen(by) / 255, qBlue(pixel) * qBlue(by) / 255,
                      qAlpha(pixel));
    return image;
}

void roundCorners(QImage& image, const QRectF& shape, double radius)
{
    QPainterPath outside;
    outside.addRect(shape.adjusted(-2, -2, 2, 2));
    outside.addRoundedRect(shape, radius, radius);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    painter.fillPath(outside, Qt::black);
}

QRegion clickableRegion(const QImage& image)
{
    QList<QRect> runs;
    for (int y = 0; y < image.height(); ++y) {
        const auto* line = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const int start = x;
            while (x < image.width() && qAlpha(line[x]) >= clickableAlpha)
                ++x;
            if (x > start)
                runs.append(QRect(start, y, x - start, 1));
        }
    }
    QRegion region;
    region.setRects(runs.constData(), static_cast<int>(runs.size()));
    return region;
}

} // namespace petyard
