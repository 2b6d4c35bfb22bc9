#include "store/FileWatch.h"

#include <QDateTime>
#include <QFileInfo>

#include <sys/stat.h>

namespace petyard {

FileWatch::FileWatch(const Folders& folders) : m_folders(folders), m_folder(stampOf(folders.data))
{
    noteOwnWrite();
}

FileWatch::State FileWatch::look() const
{
    const Stamp database = stampOf(m_folders.database());
    const Stamp log = stampOf(m_folders.database() + "-wal");
    if (database == m_database && log == m_log)
        return State::Untouched;
    if (stampOf(m_folders.data).inode != m_folder.inode)
        return State::FolderLost;
    const bool isLost =
        database.inode != m_database.inode || log.inode != m_log.inode || database.size < m_database.size;
    return isLost ? State::Lost : State::Written;
}

void FileWatch::noteOwnWrite()
{
    for (const auto& [stamp, ending] : {std::pair(&m_database, ""), std::pair(&m_log, "-wal")}) {
        // A file that went in the middle of our write is still to be noticed.
        if (const Stamp now = stampOf(m_folders.database() + ending); stamp->inode == 0 || stamp->inode == now.inode)
            *stamp = now;
    }
}

FileWatch::Stamp FileWatch::stampOf(const QString& path)
{
    struct stat status {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    return {status.st_ino, status.st_size, QFileInfo(path).lastModified().toMSecsSinceEpoch()};
}

} // namespace petyard
