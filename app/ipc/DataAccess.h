#pragma once

#include "core/Folders.h"
#include "ipc/Messages.h"

#include <QLocalSocket>
#include <QLockFile>

#include <optional>

namespace petyard {

/// A process's standing toward a data folder: either it holds the lock, and may read and write the data itself, or it
/// is connected to the app that does.
class DataAccess {
public:
    explicit DataAccess(const Folders& folders);

    /// Waits out an app that is starting or stopping, and another command.
    Status take();
    bool holdsLock() const { return m_lock.isLocked(); }

    /// Has the running app carry a request out. Empty if there is none, or it quit first: this then holds the lock.
    /// A refusal means that nothing happened, unless it says that the outcome is unknown.
    Result<std::optional<Reply>> handOver(const Request& request, int timeoutMs);
    /// Sends a request at once, so an app that answers too late carries it out all the same.
    Reply ask(const Request& request, int timeoutMs);
    /// Waits until the app that was asked has let go of the data folder.
    void awaitGoodbye();
    /// Only looks for the app: it neither waits, nor takes the lock, nor makes a folder.
    bool connectToApp();

private:
    Folders m_folders;
    QLockFile m_lock;
    QLocalSocket m_socket;
};

/// The answer of the app that is running on that data folder, or nothing if none is. It touches no file.
std::optional<Reply> askRunningApp(const Folders& folders, const Request& request, int timeoutMs);

} // namespace petyard
