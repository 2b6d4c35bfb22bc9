#pragma once

#include "core/Folders.h"
#include "petfile/Parcel.h"

namespace petyard {

struct Imported {
    QString path;
    QString id; ///< Empty if the pet was refused.
    QString name;
    Findings findings;
    bool canBeCut = false; ///< It was refused for a grid that the workbench can set.
};

/// Copies a pet into staging, checks the copy, and renames it onto the shelf, or `into` another folder, under a fresh
/// id. A refused pet leaves nothing behind. Safe on any thread.
Imported importPet(const QString& path, const Folders& folders, const QString& into = {});

struct ImportProgress {
    qsizetype done = 0;
    qsizetype arrived = 0;
    qsizetype total = 0;
    qint64 bytes = 0;         ///< Of a download that is under way.
    qint64 expectedBytes = 0; ///< 0 if the server does not say.
};

/// Opens a source as `Parcel::open` does, or downloads it. It may call the function with the bytes so far and in all.
using Opener = std::function<Checked<Parcel>(const Source&, const std::function<void(qint64, qint64)>&)>;

/// Imports every pet of each source. One that fails does not stop the rest.
QList<Imported> importAll(const QList<Source>& sources, const Folders& folders,
                          const std::function<void(ImportProgress)>& report, const zip::Cancelled& cancelled,
                          const Opener& open);

/// Puts the source's first pet on the shelf, and notes where it came from. With an id, it takes that pet's place in
/// one step, and a refusal leaves that pet as it was.
Imported shelveCopy(const Source& source, const Folders& folders, const QString& id = {});

/// The id of the newest copy that `shelveCopy` made of that path, if it is still on the shelf.
QString shelvedCopyOf(const QString& path, const Folders& folders);

Status removeImported(const QString& id, const Folders& folders);

/// Removes what an interrupted import left. Only the holder of the data folder's lock may call it.
void clearStaging(const Folders& folders);

} // namespace petyard
