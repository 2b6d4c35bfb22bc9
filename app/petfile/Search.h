#pragma once

#include "petfile/Finding.h"

namespace petyard {

/// Enough for a downloaded repository, and too little for a whole home folder dropped by mistake.
constexpr int deepestPet = 4;

/// `root` and the folders below it, the nearest first. Nothing below a manifest is looked at.
QStringList foldersToSearch(const QString& root, int deepest = deepestPet);

/// The folders with a manifest at or a few levels below `folder`, by name.
QStringList petFoldersIn(const QString& folder);

/// The standard sheets in those folders, but for any that an Aseprite export describes.
QStringList bareSheetsIn(const QStringList& folders);

/// By how it begins, whatever it is called.
bool isAsepriteExport(const QString& path);

/// Why the search of `root` found no pet, if that is the fault of its limits.
std::optional<Finding> outOfReach(const QString& root, const QString& shownName);

} // namespace petyard
