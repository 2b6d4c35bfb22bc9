#include "home/upkeep/Restore.h"

#include "core/Text.h"
#include "home/chat/Conversations.h"
#include "home/playpets/PlayPetsMove.h"
#include "petfile/Files.h"
#include "petfile/Writing.h"
#include "store/Snapshots.h"

#include <QDir>
#include <QUuid>

namespace petyard {
namespace {

/// Where one restore keeps its things.
struct Unpacked {
    Folders folders;
    QString id = QUuid::createUuid().toString(QUuid::Id128);

    QString scratch() const { return folders.staging() + "/restore-" + id; }
    QString database() const { return scratch() + "/petyard.db"; }
    QString pets() const { return folders.restoring() + '/' + id; }
    /// Committed with the rows, to say that the pets are to follow.
    QString mark() const { return "restore " + id; }
};

Result<Restored> prepareRestore(const Unpacked& unpacked, const QString& path, QDate today)
{
    QDir().mkpath(unpacked.scratch());
    const Result<BundleContents> contents = unpackBundle(path, unpacked.database(), unpacked.pets());
    if (!contents)
        return contents.error();
    const QString present = unpacked.scratch() + "/present";
    const Result<BundleContents> saved =
        writeBundle(unpacked.folders.database(), unpacked.folders.importedPets(), present);
    const Result<QString> filed =
        saved ? fileSnapshot(present, unpacked.folders.backups(), "before-restore", today) : saved.error();
    if (!filed)
        return Error{Text::tr("What is here now cannot be backed up first. %1").arg(filed.error().message)};
    return Restored{*contents, *filed};
}

Status commitRestore(Home& home, const Unpacked& unpacked, std::optional<qint64> changesBefore)
{
    home.conversations().stopAll();
    if (Status secured = home.secureDatabase(); !secured)
        return secured;
    Database& database = home.database();
    const QDate today = home.clock().now().date();
    home.autoBackups().wait();
    if (database.number("SELECT total_changes()") != changesBefore) {
        if (const Result<QString> taken = takeSnapshot(database, home.folders(), "during-restore", today); !taken)
            return taken.error();
    }
    if (Status attached = database.run("ATTACH ? AS restored", {unpacked.database()}); !attached)
        return attached;
    Status status = home.commit([&unpacked](Database& live) {
        const Status replaced = replaceRows(live, "restored");
        return replaced ? live.run("INSERT INTO main.yard_marks VALUES (?)", {unpacked.mark()}) : replaced;
    });
    std::ignore = home.database().run("DETACH restored");
    return status;
}

/// What follows the commit. None of it can undo the restore.
Status settleRestore(Home& home)
{
    home.conversations().noteReplaced();
    home.noteMemoriesChanged();
    home.noteProvidersChanged();
    home.noteFarmChanged();
    home.examineRows();
    rotateSnapshots(home.folders().backups(), "before-restore");
    if (Status finished = finishPlayPetsMove(home); !finished)
        return finished;
    // Friends who came back have set off a backup of their own, which must not number itself after this one.
    home.autoBackups().wait();
    const Result<QString> taken =
        takeSnapshot(home.database(), home.folders(), "after-restore", home.clock().now().date());
    return taken ? Status(Done{}) : taken.error();
}

Result<Restored> concludeRestore(Home& home, const Unpacked& unpacked, const QString& path, Result<Restored> restored)
{
    // Its pets wait for the next start, which finds out.
    if (!restored && restored.error().isOutcomeUnknown)
        return restored;
    Status finished = finishRestore(home);
    QDir(unpacked.scratch()).removeRecursively();
    if (!restored) {
        return Error{Text::tr("%1 was not restored, and nothing has changed. %2")
                         .arg(singleLine(path), restored.error().message)};
    }
    finished = finished ? settleRestore(home) : finished;
    if (!finished) {
        restored->warning = Text::tr("Your friends are restored, but: %1").arg(finished.error().message);
        home.troubles().note(restored->warning);
    }
    return restored;
}

} // namespace

void restoreFrom(Home& home, const QString& path, std::function<void(const Result<Restored>&)> done)
{
    const Unpacked unpacked{home.folders()};
    const auto prepare = [&home, path, unpacked] {
        return
            [path, unpacked, changes = home.database().number("SELECT total_changes()"),
             today = home.clock().now().date()] { return std::pair(prepareRestore(unpacked, path, today), changes); };
    };
    home.slowCommands().prepareAndRun(
        &home, prepare, [&home, path, unpacked, done = std::move(done)](const auto& prepared) {
            const auto& [restored, changes] = prepared;
            const Status committed = restored ? commitRestore(home, unpacked, changes) : restored.error();
            done(concludeRestore(home, unpacked, path, committed ? restored : committed.error()));
        });
}

Status finishRestore(Home& home)
{
    const Folders& folders = home.folders();
    QDir restoring(folders.restoring());
    for (const QString& id : restoring.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Unpacked unpacked{folders, id};
        if (!home.keepsakes().marks.contains(unpacked.mark()))
            continue;
        const QString old = unpacked.scratch() + "/old-pets";
        if ((QFileInfo::exists(folders.importedPets()) && !movePath(folders.importedPets(), old)) ||
            !movePath(unpacked.pets(), folders.importedPets()))
            return Error{Text::tr("Cannot write to %1.").arg(folders.importedPets())};
    }
    restoring.removeRecursively();
    return Done{};
}

} // namespace petyard
