#pragma once

#include "petfile/Zip.h"

#include <QTemporaryDir>

#include <memory>

namespace petyard {

/// What a path that the user gave holds: one pet, a folder of pets, or a zip of either.
struct Parcel {
    struct Item {
        QString path;  ///< For `readPet`.
        QString label; ///< Where it lies in the parcel; empty if it is the only one.
    };

    /// A zip is unpacked below `scratch`, for as long as the parcel lives. Where no pet is found, the one item is the
    /// path itself, so that reading it says what is missing.
    static Checked<Parcel> open(const QString& path, const QString& scratch, const zip::Cancelled& cancelled = {});

    QList<Item> items;
    std::shared_ptr<QTemporaryDir> unpacked;
};

/// The folders with a manifest at or a few levels below `folder`, by name.
QStringList petFoldersIn(const QString& folder);

} // namespace petyard
