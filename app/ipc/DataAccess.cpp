#include "ipc/DataAccess.h"

#include "core/Text.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

namespace petyard {
namespace {

constexpr int patienceMs = 30'000;
constexpr int retryMs = 20;
constexpr int handOverTries = 5;

} // namespace

DataAccess::DataAccess(const Folders& folders) : m_folders(folders), m_lock(folders.lock())
{
    // Age alone never breaks the lock: a live holder also has an flock on it, which QLockFile honours. This clears
    // a lock file that is unreadable, or whose process id has been reused.
    m_lock.setStaleLockTime(2000);
}

Status DataAccess::take()
{
    if (Status created = m_folders.createData(); !created)
        return created;
    for (const QDeadlineTimer deadline(patienceMs); !deadline.hasExpired(); QThread::msleep(retryMs)) {
        if (connectToApp() || m_lock.tryLock(0))
            return Done{};
        // In a read-only folder, the lock of an app that was killed would look taken for good.
        if (m_lock.error() != QLockFile::LockFailedError || !QFileInfo(m_folders.data).isWritable())
            return Error{Text::tr("Cannot write to the data folder %1. Is it read-only or full?").arg(m_folders.data)};
    }
    return Error{Text::tr("Another Petyard is using %1, and does not answer.").arg(m_folders.data)};
}

Result<std::optional<Reply>> DataAccess::handOver(const Request& request, int timeoutMs)
{
    for (int tries = 0; tries < handOverTries; ++tries) {
        if (const Status taken = take(); !taken)
            return taken.error();
        if (holdsLock())
            return std::optional<Reply>();
        // Only to an app that is listening now: a frozen one would carry it out whenever it thawed.
        const Reply greeting = ask({pingVerb}, timeoutMs);
        if (greeting.isOutcomeUnknown && m_socket.state() == QLocalSocket::ConnectedState)
            break;
        if (greeting.isOutcomeUnknown || greeting.isQuitting)
            continue;
        if (const Reply reply = ask(request, timeoutMs); !reply.isQuitting)
            return std::optional(reply);
    }
    return Error{Text::tr("The running Petyard did not answer. Nothing was changed.")};
}

Reply DataAccess::ask(const Request& request, int timeoutMs)
{
    const QDeadlineTimer deadline(timeoutMs);
    const auto left = [&deadline] { return static_cast<int>(deadline.remainingTime()); };
    m_socket.write(toLine(request));
    m_socket.flush();
    // A line that was not delivered whole is never carried out.
    if (m_socket.state() != QLocalSocket::ConnectedState)
        return quittingReply();
    while (!m_socket.canReadLine()) {
        if (!m_socket.waitForReadyRead(left())) {
            return Reply::refusal({Text::tr("The running Petyard did not answer, so it is unknown whether the command "
                                            "was carried out. Check before you try again."),
                                   true});
        }
    }
    return parseReply(m_socket.readLine());
}

void DataAccess::awaitGoodbye()
{
    if (m_socket.state() == QLocalSocket::ConnectedState)
        m_socket.waitForDisconnected(patienceMs);
    // It closes its database after its socket. An app that starts meanwhile is not waited for.
    for (const QDeadlineTimer deadline(patienceMs); !deadline.hasExpired(); QThread::msleep(retryMs)) {
        if (m_lock.tryLock(0) || connectToApp())
            return;
    }
}

bool DataAccess::connectToApp()
{
    // It is a link where the data folder's path is too long for a socket.
    const QFileInfo socket(m_folders.socket());
    m_socket.abort();
    m_socket.connectToServer(socket.isSymLink() ? socket.symLinkTarget() : socket.filePath());
    return m_socket.waitForConnected(retryMs);
}

std::optional<Reply> askRunningApp(const Folders& folders, const Request& request, int timeoutMs)
{
    DataAccess access(folders);
    return access.connectToApp() ? std::optional(access.ask(request, timeoutMs)) : std::nullopt;
}

} // namespace petyard
