#pragma once

#include "petfile/Bitmap.h"

#include <QImage>
#include <QRegion>

namespace petyard {

/// Fainter pixels take no click.
constexpr int clickableAlpha = 40;

/// A part of a bitmap, or all of it, in the format that Qt paints fastest.
QImage toImage(const Bitmap& bitmap, QRect area = {});

Bitmap toBitmap(const QImage& image);

QImage smoothScaled(const QImage& image, QSize size);

/// Its colours multiplied by `tint`, and its alpha as it is.
QImage tinted(QImage image, const QColor& tint);

/// Clears what lies outside a rounded rectangle, which is given in the image's pixels.
void roundCorners(QImage& image, const QRectF& shape, double radius);

/// The pixels of an image that take a click.
QRegion clickableRegion(const QImage& image);

} // namespace petyard
