#include "home/Storage.h"

#include "core/ShellWord.h"
#include "core/Text.h"
#include "store/ChatTables.h"
#include "store/Recovery.h"
#include "store/RowCheck.h"
#include "store/Snapshots.h"

namespace petyard {

Storage::Storage(const Folders& folders, const Clock& clock, Troubles& troubles, std::unique_ptr<Database> database)
    : m_folders(folders), m_clock(clock), m_troubles(troubles), m_database(std::move(database)), m_watch(folders)
{
}

Status Storage::write(const Change& change)
{
    Status status = m_database->transaction([&] { return change(*m_database); });
    m_watch.noteOwnWrite();
    if (!status)
        m_troubles.note(status.error().message);
    return status;
}

bool Storage::isIntact()
{
    const FileWatch::State state = m_watch.look();
    if (state != FileWatch::State::Written)
        return state == FileWatch::State::Untouched;
    // Through a connection of its own, since ours answers from its cache.
    const Result<std::unique_ptr<Database>> fresh = Database::open(m_folders.database(), Database::Access::Read);
    if (!fresh || !(*fresh)->checkPages(Database::Check::Thorough))
        return false;
    if (!checkRows(**fresh, m_folders) && checkRows(*m_database, m_folders))
        return false;
    m_watch.noteOwnWrite();
    return true;
}

Status Storage::rescue(const Change& saveMemory)
{
    if (m_watch.look() == FileWatch::State::FolderLost) {
        return Error{
            Text::tr("The data folder %1 was removed or replaced, so nothing can be saved. Start Petyard again.")
                .arg(m_folders.data)};
    }
    const Result<Rescue> rescued = rescueDatabase(*m_database, m_folders, m_clock.now());
    Status status = rescued ? reopen() : rescued.error();
    if (status && !rescued->isWhole)
        status = write(saveMemory);
    if (!status)
        return status;
    m_troubles.report(Text::tr("Petyard had to mend its data"),
                      Text::tr("The database was deleted or damaged while Petyard was running.") + ' ' +
                          (rescued->isWhole
                               ? Text::tr("Everything has been written back.")
                               : Text::tr("Friends, settings and the yard have been written back. Conversations, "
                                          "providers and the farm are those of the newest backup.")));
    return status;
}

void Storage::examineRows()
{
    if (const Status sound = checkRows(*m_database, m_folders); !sound)
        m_troubles.announce(Text::tr("Some data is damaged"), sound.error().message + ' ' + restoreAdvice(m_folders));
}

Status Storage::reopen()
{
    // The old connection's files have been moved away, so closing it later touches nothing of the new one's.
    Result<OpenedDatabase> opened = openDatabase(m_folders, m_clock.now());
    if (Status prepared = opened ? prepareMessages(*opened->database) : opened.error(); !prepared)
        return prepared;
    std::ignore = opened->database->runAll(copyOfPassingMessages(*m_database));
    m_database = std::move(opened->database);
    m_watch = FileWatch(m_folders);
    return Done{};
}

QString restoreAdvice(const Folders& folders)
{
    const std::optional<Snapshot> good = newestGoodSnapshot(folders);
    return good ? Text::tr("The newest good backup is of %1. Restore it in Settings, or with: petyard restore %2")
                      .arg(good->date.toString(Qt::ISODate), shellWord(good->path))
                : Text::tr("No automatic backup is good. If you have a backup file, restore that.");
}

} // namespace petyard
