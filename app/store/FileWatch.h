#pragma once

#include "core/Folders.h"

namespace petyard {

/// Notices what others do to the open database's files, which SQLite does not: it would go on writing to a file that
/// has been deleted. It never opens them, since closing a file drops SQLite's locks on it.
class FileWatch {
public:
    enum class State {
        Untouched,
        Written,   ///< Perhaps harmlessly, by another SQLite connection.
        Lost,      ///< Deleted, replaced or cut short.
        FolderLost ///< The lock went with it, so another Petyard may own what is there now.
    };

    explicit FileWatch(const Folders& folders);

    State look() const;
    /// Takes the sizes and times as they are now for our own doing.
    void noteOwnWrite();

private:
    struct Stamp {
        quint64 inode = 0; ///< 0 for no file.
        qint64 size = 0;
        qint64 modified = 0;

        bool operator==(const Stamp&) const = default;
    };

    static Stamp stampOf(const QString& path);

    Folders m_folders;
    Stamp m_folder;
    Stamp m_database;
    Stamp m_log;
};

} // namespace petyard
