#include "ui/workbench/FolderWatch.h"

#include <QDir>

namespace petyard {
namespace {

constexpr int saveSettlesMs = 100;
/// A bare sheet may lie in a folder of thousands of downloads.
constexpr qsizetype mostWatchedFolders = 64;
constexpr qsizetype mostWatchedFiles = 256;

QString nearestFolder(QString path)
{
    while (!QFileInfo(path).isDir() && QFileInfo(path).path() != path)
        path = QFileInfo(path).path();
    return path;
}

} // namespace

FolderWatch::FolderWatch()
{
    m_settling.setSingleShot(true);
    m_settling.setInterval(saveSettlesMs);
    connect(&m_settling, &QTimer::timeout, this, &FolderWatch::changed);
    for (const auto signal : {&QFileSystemWatcher::fileChanged, &QFileSystemWatcher::directoryChanged}) {
        // Not restarted, so that a busy folder cannot put the reading off.
        connect(&m_watcher, signal, this, [this] {
            if (!m_settling.isActive())
                m_settling.start();
        });
    }
}

void FolderWatch::watch(const QString& path, const QStringList& knownFiles)
{
    QStringList folders{nearestFolder(path)};
    QStringList files = knownFiles + QStringList{path};
    // Where the pet's folder has gone, only its return matters.
    const bool isThere = QFileInfo::exists(path);
    for (qsizetype next = 0; isThere && next < std::min(folders.size(), mostWatchedFolders); ++next) {
        const QDir folder(folders[next]);
        for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
            folders.append(folder.filePath(name));
        for (const QString& name :
             folder.entryList({"*.json", "*.png", "*.webp", "*.gif", "*.jpg", "*.jpeg", "*.xml", "*.wav"}, QDir::Files))
            files.append(folder.filePath(name));
    }
    QStringList wanted = folders.mid(0, mostWatchedFolders) + files.mid(0, mostWatchedFiles);
    wanted.removeDuplicates();
    wanted.removeIf([](const QString& each) { return !QFileInfo::exists(each); });
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty())
        m_watcher.removePaths(old);
    m_watcher.addPaths(wanted);
}

} // namespace petyard
