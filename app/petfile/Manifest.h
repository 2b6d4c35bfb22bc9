#pragma once

#include "core/Pet.h"
#include "petfile/Files.h"
#include "petfile/SheetLayout.h"

namespace petyard {

constexpr auto manifestName = "pet.json";
/// Codex's older name for it.
constexpr auto oldManifestName = "avatar.json";
constexpr qint64 manifestLimit = 64 * kibibyte;

/// What `pet.json` says, before any file is looked at.
struct Manifest {
    Pet pet; ///< Its wardrobe holds the names as written; its version is the declared one, or 0.
    Findings warnings;
    /// The text to keep on import: the original, unless the pet takes its name from a folder that it is leaving.
    QByteArray text;
    std::optional<FrameGrid> grid;
    QList<ClipPlan> animations;
};

Checked<Manifest> parseManifest(const QByteArray& bytes, const QString& folderName);

bool isManifestName(const QString& fileName);

/// The folder's manifest, by either name.
Checked<QString> findManifest(const QString& folder);

Finding manifestWarning(FindingCode code, const QString& message);

/// The manifest that a sheet without one is taken to have.
QByteArray manifestForSheet(const QString& fileName);

} // namespace petyard
