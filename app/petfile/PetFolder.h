#pragma once

#include "petfile/Manifest.h"

namespace petyard {

/// A pet as found on disk, with only the files that passed in its wardrobe.
struct PetFolder {
    std::optional<Pet> pet; ///< Empty if `findings` holds an error.
    Findings findings;
    QByteArray manifestText;
    /// The baseline, if it is not on the standard grid: by its size, or by the manifest's `frame`.
    QString sheetToCut;
};

/// Reads the manifest and the images' headers, which is quick enough for a whole shelf.
/// `path` is a pet's folder, its manifest, or a sheet.
PetFolder readPet(const QString& path);

/// Its licence, notice and credits files, which go wherever the pet goes.
QStringList licenceFilesIn(const QString& folder);

/// A name as a few lower-case ASCII words with hyphens.
QString slugOf(const QString& name);

/// Every file of a wardrobe, once each.
QStringList filesOf(const Wardrobe& wardrobe);

/// Those of them that hold the nine states.
QStringList wornSheetsOf(const Wardrobe& wardrobe);

} // namespace petyard
