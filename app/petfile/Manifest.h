#pragma once

#include "core/Pet.h"
#include "petfile/Files.h"

namespace petyard {

constexpr auto manifestName = "pet.json";
constexpr qint64 manifestLimit = 64 * kibibyte;

/// What `pet.json` says, before any file is looked at.
struct Manifest {
    Pet pet; ///< Its wardrobe holds the names as written; its version is the declared one, or 0.
    Findings warnings;
    /// The text to keep on import: the original, unless the pet takes its name from a folder that it is leaving.
    QByteArray text;
};

Checked<Manifest> parseManifest(const QByteArray& bytes, const QString& folderName);

Finding manifestWarning(FindingCode code, const QString& message);

/// The manifest that a sheet without one is taken to have.
QByteArray manifestForSheet(const QString& fileName);

} // namespace petyard
