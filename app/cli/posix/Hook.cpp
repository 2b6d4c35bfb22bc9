#include "cli/Hook.h"

#include "agents/Dialect.h"
#include "agents/HookEvent.h"
#include "core/Talk.h"
#include "ipc/DataAccess.h"
#include "petfile/Files.h"

#include <QDeadlineTimer>
#include <QJsonDocument>

#include <csignal>
#include <poll.h>
#include <sys/time.h>
#include <unistd.h>

namespace petyard {
namespace {

constexpr int hookInputMs = 250;
constexpr int hookAnswerMs = 100;
constexpr suseconds_t hookLifeMicroseconds = 400'000;
constexpr qint64 largestHookEvent = 32 * mebibyte;

/// The last resort, for a wait that has no limit of its own: a stalled disk, a full pipe.
void exitQuietlyInTime()
{
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGALRM, [](int) { ::_exit(0); });
    const itimerval once{.it_value = {.tv_usec = hookLifeMicroseconds}};
    ::setitimer(ITIMER_REAL, &once, nullptr);
}

/// What has come by the end of input, or by the deadline. An excess is read and dropped, to spare the writer an error.
QByteArray readHookInput()
{
    QByteArray input;
    std::array<char, 64 * kibibyte> chunk{};
    pollfd source{.fd = STDIN_FILENO, .events = POLLIN};
    for (const QDeadlineTimer deadline(hookInputMs);
         !deadline.hasExpired() && ::poll(&source, 1, static_cast<int>(deadline.remainingTime())) > 0;) {
        const ssize_t count = ::read(STDIN_FILENO, chunk.data(), chunk.size());
        if (count <= 0)
            break;
        if (input.size() < largestHookEvent)
            input.append(chunk.data(), count);
    }
    return input;
}

} // namespace

void passOnHookEvent(const QStringList& words)
{
    exitQuietlyInTime();
    const std::optional<Agent> agent = fromName<Agent>(words.value(0));
    const std::optional<Dialect> dialect = agent ? Dialect::of(*agent) : std::nullopt;
    if (dialect && dialect->expectsJson) {
        std::puts("{}");
        std::fflush(stdout);
    }
    const bool isNotify = agent == Agent::Codex && words.last().startsWith('{');
    const QByteArray event = isNotify ? words.last().toUtf8() : readHookInput();
    if (!agent || !dialect || qEnvironmentVariableIsSet(hooksOffVariable))
        return;
    if (const std::optional<HookEvent> read = HookEvent::read(*agent, QJsonDocument::fromJson(event).object())) {
        const QString json = QString::fromUtf8(QJsonDocument(read->toJson()).toJson(QJsonDocument::Compact));
        askRunningApp(Folders::standard(), {"hook", {nameOf(*agent), json}}, hookAnswerMs);
    }
}

} // namespace petyard
