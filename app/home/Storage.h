#pragma once

#include "home/Troubles.h"
#include "store/Database.h"
#include "store/FileWatch.h"

namespace petyard {

/// The open database, kept on the disk whatever others do to its files.
class Storage {
public:
    using Change = std::function<Status(Database&)>;

    Storage(const Folders& folders, const Clock& clock, Troubles& troubles, std::unique_ptr<Database> database);

    /// For reading. A rescue replaces it, so keep no reference.
    Database& database() { return *m_database; }

    /// One transaction. Call `isIntact` first.
    Status write(const Change& change);

    /// Whether the files are still the ones that the connection writes to, and sound. It costs a few `stat` calls.
    bool isIntact();
    /// Puts the database back on the disk. If only a backup can be, `saveMemory` brings that up to date.
    Status rescue(const Change& saveMemory);

    /// Tells the user if the rows make no sense, and which backup to go back to.
    void examineRows();

private:
    Status reopen();

    Folders m_folders;
    const Clock& m_clock;
    Troubles& m_troubles;
    std::unique_ptr<Database> m_database;
    FileWatch m_watch;
};

/// What to do about damaged data: the command that restores the newest good backup.
QString restoreAdvice(const Folders& folders);

} // namespace petyard
