#pragma once

#include "support/Pets.h"

namespace petyard::testing {

/// A generated pet, as found in grabbed pixels.
struct Sighting {
    Cell cell{-1, -1};
    QRect box;
    int pixels = 0;

    explicit operator bool() const { return pixels > 0; }
    /// "row,column", for a comparison that prints well.
    QString where() const { return QString("%1,%2").arg(cell.row).arg(cell.column); }
};

/// The cell of that sheet which covers most of `area`, if any covers more than a speck.
Sighting lookFor(const QImage& image, Tint tint = Tint::Base, QRect area = {});

} // namespace petyard::testing
