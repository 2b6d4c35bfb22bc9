#pragma once

#include "core/Folders.h"
#include "petfile/Zip.h"

namespace petyard {

struct Imported {
    QString path;
    QString id; ///< Empty if the pet was refused.
    QString name;
    Findings findings;
};

/// Copies a pet into staging, checks the copy, and renames it onto the shelf, or `into` another folder, under a fresh
/// id. A refused pet leaves nothing behind. Safe on any thread.
Imported importPet(const QString& path, const Folders& folders, const QString& into = {});

struct ImportProgress {
    qsizetype done = 0;
    qsizetype arrived = 0;
    qsizetype total = 0;
};

/// Imports every pet in each path, which may also be a zip or a folder of pets. One that fails does not stop the rest.
QList<Imported> importAll(const QStringList& paths, const Folders& folders,
                          const std::function<void(ImportProgress)>& report, const zip::Cancelled& cancelled);

Status removeImported(const QString& id, const Folders& folders);

/// Removes what an interrupted import left. Only the holder of the data folder's lock may call it.
void clearStaging(const Folders& folders);

} // namespace petyard
