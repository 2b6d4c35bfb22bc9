#pragma once

#include "core/Worker.h"
#include "petfile/Import.h"

namespace petyard {

/// Imports off this thread, with progress, and until cancelled.
class Imports : public QObject {
    Q_OBJECT

public:
    Imports(Folders folders, Worker& worker) : m_folders(std::move(folders)), m_worker(worker) {}

    /// Calls `done` on this thread, with one result for each pet that the paths and links hold.
    void start(const QStringList& paths, std::function<void(const QList<Imported>&)> done);
    /// Stops those that are running or waiting. Pets that have arrived stay.
    void cancel();

    bool isRunning() const { return m_running > 0; }
    /// Of the one that is running. The total grows as zips and folders are opened.
    ImportProgress progress() const { return m_progress; }

signals:
    void progressed();
    /// A pet is on the shelf.
    void arrived();

private:
    Folders m_folders;
    Worker& m_worker;
    std::shared_ptr<std::atomic_bool> m_cancelled = std::make_shared<std::atomic_bool>();
    int m_running = 0;
    ImportProgress m_progress;
};

} // namespace petyard
