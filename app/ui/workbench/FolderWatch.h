#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace petyard {

/// Tells when anything that a pet could be made of has been saved, once the saving has paused.
class FolderWatch : public QObject {
    Q_OBJECT

public:
    FolderWatch();

    /// Call it before each reading: an editor that saves by renaming leaves a new file, which no old watch covers.
    void watch(const QString& path, const QStringList& knownFiles);

signals:
    void changed();

private:
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace petyard
