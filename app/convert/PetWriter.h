#pragma once

#include "convert/Draft.h"

namespace petyard::convert {

/// Makes an ordinary pet of a draft, in a new folder, and gives its warnings.
Checked<Findings> writePet(Draft draft, const QString& folder);

Checked<Done> writePng(const QString& path, const QImage& image);

} // namespace petyard::convert
