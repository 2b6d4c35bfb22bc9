#pragma once

#include "petfile/PetFolder.h"

namespace petyard {

/// What a user has typed for a pet, or a link has said of it. An empty text changes nothing.
struct Amendments {
    QString name;
    QString description;
    QString creator;
    QString license;
    QString url;
    std::optional<bool> isPixelArt;
    bool keepsCredit = false; ///< A creator whom the manifest names stays.

    bool operator==(const Amendments&) const = default;
};

/// The pet as if its manifest said so. Its files are not touched.
PetFolder amended(const PetFolder& found, const Amendments& amendments);

/// Writes them into the manifest at `path`, and leaves the rest of its text as it is.
Checked<Done> amendManifest(const QString& path, const Amendments& amendments);

} // namespace petyard
