#pragma once

#include "petfile/PetFolder.h"

namespace petyard {

struct PixelCheck {
    Findings findings;
    QStringList unusable; ///< Optional files that do not decode.
};

/// Decodes every image of a pet that `readPet` accepted.
PixelCheck checkPixels(const Pet& pet);

/// Everything that an import of `path` would find.
Findings checkPet(const QString& path);

} // namespace petyard
