#pragma once

#include "core/Folders.h"
#include "petfile/Finding.h"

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

/// Removes what an interrupted import left. Only the holder of the data folder's lock may call it.
void clearStaging(const Folders& folders);

} // namespace petyard
