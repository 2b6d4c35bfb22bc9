#pragma once

#include "core/Result.h"

namespace petyard {

/// Where Petyard keeps the user's things, and where it finds its own.
struct Folders {
    QString data;
    QString share;

    /// `PETYARD_DATA` or the XDG data folder, and `../share/petyard` from the program.
    static Folders standard();

    /// Makes the data folder if it is not there, and closes it to other users.
    Status createData() const;

    QString database() const { return data + "/petyard.db"; }
    QString backups() const { return data + "/backups"; }
    QString damaged() const { return data + "/damaged"; }
    QString recoveryNotice() const { return data + "/recovery.txt"; }
    QString marketKey() const { return data + "/market-key.json"; }
    /// The key of a join that has had no answer yet.
    QString pendingMarketKey() const { return data + "/market-key-pending.json"; }
    /// The market that the window hosts.
    QString ownMarket() const { return data + "/market"; }
    QString log() const { return data + "/petyard.log"; }
    QString restoring() const { return data + "/restoring"; }
    QString importedPets() const { return data + "/pets"; }
    QString staging() const { return data + "/staging"; }
    QString arrivals() const { return data + "/arrivals"; }
    QString thumbnails() const { return data + "/cache/thumbnails"; }
    QString frames() const { return data + "/cache/frames"; }
    QString clipLists() const { return data + "/cache/clips"; }
    QString lock() const { return data + "/petyard.lock"; }
    QString socket() const { return data + "/petyard.sock"; }
    QString launchers() const { return data + "/bin"; }
    /// There only in the archive that carries its own libraries.
    QString bundleMark() const { return share + "/bundle"; }
    QString fonts() const { return share + "/fonts"; }
    QString builtinPets() const { return share + "/pets"; }
    QString examplePet() const { return share + "/examples/pebble"; }
    QString starter() const { return share + "/starter"; }
    QString lines() const { return share + "/lines"; }
    QString farmFigures() const { return share + "/farm/figures.json"; }
    QString scenery() const { return share + "/scenery"; }
    QString helpers() const { return share + "/helpers"; }
    QString sounds() const { return share + "/sounds"; }
    QString soundPlayer() const { return share + "/../../libexec/petyard/petyard-sound"; }
    QString marketProgram() const { return share + "/../../libexec/petyard/petyard-market"; }
    QString converter() const { return share + "/../../libexec/petyard/petyard-convert"; }
};

/// For a file of the share folder that cannot be read.
Error brokenInstallation(const QString& path);

} // namespace petyard
