#include "cli/WatchedCommand.h"

#include "agents/Activity.h"
#include "agents/HookEvent.h"
#include "core/Text.h"
#include "ipc/DataAccess.h"

#include <QDir>
#include <QTextStream>
#include <QUuid>

#include <cerrno>
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

namespace petyard {
namespace {

constexpr int statusAnswerMs = 250;
/// Keeps a long command from expiring, and reaches an app that started after it.
constexpr timespec reminderPeriod{.tv_sec = 30};
constexpr int cannotExecute = 126;
constexpr int notFound = 127;
constexpr int killedBySignal = 128;

void complainOfStart(const QByteArray& program, int cause)
{
    QTextStream(stderr) << Text::tr("Cannot start %1: %2.").arg(QFile::decodeName(program), qt_error_string(cause))
                        << '\n';
}

[[noreturn]] void becomeCommand(QByteArrayList& command, const sigset_t& mask)
{
    std::vector<char*> argv;
    for (QByteArray& word : command)
        argv.push_back(word.data());
    argv.push_back(nullptr);
    ::sigprocmask(SIG_SETMASK, &mask, nullptr);
    ::execvp(argv.front(), argv.data());
    const int cause = errno;
    complainOfStart(command.first(), cause);
    ::_exit(cause == ENOENT ? notFound : cannotExecute);
}

/// Gives the child's wait status.
int awaitCommand(pid_t child, const sigset_t& awaited, const std::function<void()>& remind)
{
    int status = 0;
    while (::waitpid(child, &status, WNOHANG) == 0) {
        siginfo_t origin{};
        const int number = ::sigtimedwait(&awaited, &origin, &reminderPeriod);
        // The terminal sends a key's signal to the child as well.
        const bool isFromKeyboard = origin.si_code == SI_KERNEL && number != SIGHUP;
        if (number < 0)
            remind();
        else if (number != SIGCHLD && !isFromKeyboard)
            ::kill(child, number);
    }
    return status;
}

} // namespace

int runWatched(QByteArrayList command, QJsonObject options)
{
    sigset_t awaited;
    sigset_t inherited;
    sigemptyset(&awaited);
    for (const int number : {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2})
        sigaddset(&awaited, number);
    std::signal(SIGCHLD, SIG_DFL);
    ::sigprocmask(SIG_BLOCK, &awaited, &inherited);

    // Before any socket is used: Qt then ignores SIGPIPE, and the command would inherit that.
    const pid_t child = ::fork();
    if (child == 0)
        becomeCommand(command, inherited);
    if (child < 0) {
        complainOfStart(command.first(), errno);
        return cannotExecute;
    }

    // Arguments may hold secrets, so only the program is named.
    const QString program = projectName(QFile::decodeName(command.first()));
    options["session"] = QUuid::createUuid().toString();
    options["project"] = projectName(QDir::currentPath());
    options["origin"] = Origin::here().toJson();
    const auto tell = [&options](Activity activity, const QString& text) {
        return askRunningApp(Folders::standard(), {"status", {nameOf(activity), text}, options}, statusAnswerMs);
    };
    const auto remind = [&] { return tell(Activity::Working, Text::tr("running %1").arg(program)); };
    if (const std::optional<Reply> reply = remind();
        reply && reply->code != Reply::Success && options.contains("friend"))
        QTextStream(stderr) << "petyard: " << reply->error << '\n';

    const int status = awaitCommand(child, awaited, remind);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGINT) {
        tell(Activity::Idle, {});
        // A shell leaves its loop only if the program died of the interrupt.
        std::raise(SIGINT);
        ::sigprocmask(SIG_SETMASK, &inherited, nullptr);
        return killedBySignal + SIGINT;
    }
    const int code = WIFSIGNALED(status) ? killedBySignal + WTERMSIG(status) : WEXITSTATUS(status);
    if (code == 0)
        tell(Activity::Done, Text::tr("%1 is done").arg(program));
    else
        tell(Activity::Error, Text::tr("%1 failed with code %2").arg(program, QString::number(code)));
    return code;
}

} // namespace petyard
