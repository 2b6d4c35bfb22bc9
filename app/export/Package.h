#pragma once

#include "petfile/PetFolder.h"

namespace petyard {

enum class Edition {
    Full,     ///< Every usable file and every key.
    Portable, ///< The baseline as WebP at the standard size, with standard keys and credit.
    V1,       ///< The same without gazes.
};

/// A pet's files, by their names inside its folder.
struct Package {
    QString slug; ///< A name for that folder.
    QMap<QString, QByteArray> files;
};

/// The manifest is written afresh, as plain UTF-8 with exact paths, since other hosts forgive less than Petyard does.
Result<Package> packageOf(const PetFolder& source, Edition edition);

} // namespace petyard
