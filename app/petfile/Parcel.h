#pragma once

#include "petfile/Amendments.h"
#include "petfile/Conversion.h"

#include <QTemporaryDir>

#include <memory>

namespace petyard {

/// What the user has pointed at, and said about it.
struct Source {
    QString path;
    QStringList chosen; ///< If not empty, the only files of that folder that are meant.
    Amendments amendments;
    Cut cut;
    bool isFirstEnough = false;

    bool operator==(const Source&) const = default;
};

/// Someone who selects several files of one pet means that pet: a manifest stands for the files beside it, and
/// pictures that lie together are looked at together.
QList<Source> sourcesOf(const QStringList& paths);

/// The pets that a source holds, in any format, each as an ordinary pet.
struct Parcel {
    struct Item {
        PetFolder found;
        QString label;       ///< Where it lies in the parcel; empty if it is the only one.
        bool isFile = false; ///< The label is a file's, which its findings name already.
        QString picture;     ///< These two are `Converted`'s.
        QSize gridGuess;
    };

    /// What is unpacked or converted lies below `scratch`, for as long as the parcel lives. It has at least one item.
    static Checked<Parcel> open(const Source& source, const QString& scratch, const zip::Cancelled& cancelled = {});

    QList<Item> items;
    QList<std::shared_ptr<QTemporaryDir>> scratchFolders;
};

} // namespace petyard
