#pragma once

#include <QImage>

namespace petyard::convert {

/// The columns and rows that the clear lanes between a sheet's figures suggest. It is 1×1 for one figure.
QSize gridByGutters(const QImage& sheet);

/// With a background of one flat colour made clear. Any other image stays as it is.
QImage withoutBackdrop(QImage sheet);

} // namespace petyard::convert
