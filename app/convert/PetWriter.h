#pragma once

#include "convert/Atlas.h"

namespace petyard::convert {

/// A draft that has been made whole, and packed.
struct Finished {
    Draft draft;
    Atlas atlas;
    bool isPixelArt = false;
    QStringList sounds; ///< The files that its clips name by their number.
};

Checked<Finished> finish(Draft draft);

/// Makes an ordinary pet of a draft, in a new folder, and gives its warnings.
Checked<Findings> writePet(const Draft& draft, const QString& folder);

Checked<Done> writePng(const QString& path, const QImage& image);

} // namespace petyard::convert
