#pragma once

#include "convert/Draft.h"

namespace petyard::convert {

/// A pet for each export among the files. Those that it takes, with their sheets, leave `files`.
Candidates findAsepriteExports(QStringList& files, const QString& root);

} // namespace petyard::convert
