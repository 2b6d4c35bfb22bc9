#include "cli/CommandLine.h"

#include "agents/McpServer.h"
#include "cli/Arguments.h"
#include "cli/FarmProse.h"
#include "cli/Hook.h"
#include "cli/Printing.h"
#include "cli/Process.h"
#include "cli/WatchedCommand.h"
#include "core/Text.h"
#include "home/Commands.h"
#include "home/StartFailure.h"
#include "ipc/DataAccess.h"

#include <QEventLoop>
#include <QFile>
#include <QTextStream>

namespace petyard {
namespace {

constexpr int answerMs = 20'000;
constexpr int slowAnswerMs = 30 * 60'000;

Reply executeHere(Home* home, const Request& request, const Error& whyNoHome = {})
{
    std::optional<Reply> answer;
    execute({home, nullptr, request, [&answer](const Reply& reply) { answer = reply; }, whyNoHome});
    while (!answer)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return *answer;
}

/// Becomes the window program, so that the process which the user started is the app. Returns only on failure.
Reply becomeShell(const Request& request)
{
    const QString program = QCoreApplication::applicationDirPath() + "/petyard-shell";
    const QStringList verb = request.verb == "open" ? QStringList() : QStringList{request.verb};
    return Reply::refusal(
        {Text::tr("Cannot start %1: %2.").arg(program, replaceProcess(program, verb + request.arguments))});
}

/// Through the running app if there is one, else here under the lock. Empty if the app has to be started.
std::optional<Reply> carryOut(const Request& request)
{
    const Command& command = *findCommand(request.verb);
    const Command::Needs needs = command.needs;
    if (needs == Command::Needs::Nothing)
        return executeHere(nullptr, request);

    const Folders folders = Folders::standard();
    const auto withoutData = [&](const Error& cause) {
        if (needs == Command::Needs::Window)
            showStartFailure(cause);
        return needs == Command::Needs::HomeIfItOpens ? executeHere(nullptr, request, cause) : Reply::refusal(cause);
    };
    // Commands with paths decode images, and may have many to do.
    const bool isSlow = command.arguments == Command::Arguments::Paths ||
                        command.arguments == Command::Arguments::PetAndPath || command.waitsForServer;
    DataAccess access(folders);
    const Result<std::optional<Reply>> handed = access.handOver(request, isSlow ? slowAnswerMs : answerMs);
    if (!handed)
        return withoutData(handed.error());
    if (const std::optional<Reply>& reply = *handed) {
        if (request.verb == "quit" && reply->code == Reply::Success)
            access.awaitGoodbye();
        return reply;
    }
    if (needs == Command::Needs::Window)
        return std::nullopt;
    if (needs == Command::Needs::App)
        return executeHere(nullptr, request);

    const SystemClock clock;
    const Result<std::unique_ptr<Home>> home = Home::open(folders, clock);
    if (!home)
        return withoutData(home.error());
    if (!(*home)->recovery().isEmpty())
        QTextStream(stderr) << (*home)->recovery() << '\n';
    return executeHere(home->get(), request);
}

/// The command that `run` was given. What follows `--` keeps its bytes, which need not be text.
QByteArrayList commandToRun(const QStringList& words, const QByteArrayList& rawArguments)
{
    const qsizetype dashes = rawArguments.indexOf("--");
    const qsizetype rawCount = dashes < 0 ? 0 : std::min(rawArguments.size() - dashes - 1, words.size());
    QByteArrayList command;
    for (const QString& word : words.first(words.size() - rawCount))
        command.append(QFile::encodeName(word));
    return command + rawArguments.last(rawCount);
}

/// From standard input only: an argument would show in the list of processes and the shell's history.
Result<QString> readKey(const QString& option)
{
    if (option != "-")
        return Error{Text::tr("Write \"--key -\", and give the key on standard input.")};
    if (inputIsTerminal())
        QTextStream(stderr) << Text::tr("Key: ");
    const QString key = QTextStream(stdin).readLine(8192);
    return key.trimmed().isEmpty() ? Result<QString>(Error{Text::tr("Standard input had no key.")}) : key;
}

/// Prints a reply, and gives the exit code.
int finish(const Reply& reply, const QString& output)
{
    const QByteArray bytes = output.toUtf8();
    // A reader that has had enough, such as `head`, is no failure.
    const bool isWritten =
        (std::fwrite(bytes.constData(), 1, bytes.size(), stdout) == static_cast<size_t>(bytes.size()) &&
         std::fflush(stdout) == 0) ||
        errno == EPIPE;
    const QString cause = qt_error_string();
    QTextStream err(stderr);
    if (!reply.warning.isEmpty())
        err << Text::tr("warning: %1\n").arg(reply.warning);
    if (reply.code != Reply::Success)
        err << reply.error << '\n';
    else if (!isWritten)
        err << Text::tr("The command was carried out, but its output cannot be written: %1.").arg(cause) << '\n';
    return reply.code == Reply::Success && !isWritten ? Reply::Refused : reply.code;
}

QString jsonOf(const Reply& reply)
{
    if (!reply.value.isNull() || reply.code == Reply::Success)
        return asJson(reply.value);
    QJsonObject refusal{{"ok", false}, {"error", reply.error}};
    if (reply.isOutcomeUnknown)
        refusal["outcomeUnknown"] = true;
    return asJson(refusal);
}

} // namespace

int runCommandLine(const QByteArrayList& rawArguments)
{
    QStringList arguments;
    for (const QByteArray& argument : rawArguments)
        arguments.append(QString::fromLocal8Bit(argument));
    // Before the usage is checked: exit code 2 from a hook would block the agent's tool.
    if (const QStringList words = wordsOf(arguments); words.value(0) == "hook") {
        passOnHookEvent(words.mid(1));
        return Reply::Success;
    }

    QTextStream err(stderr);
    const Result<Invocation> invocation = parseArguments(arguments);
    if (!invocation) {
        err << invocation.error().message << '\n';
        return Reply::WrongUsage;
    }
    if (invocation->help)
        return finish({}, helpText());
    if (invocation->version) {
        return finish({}, invocation->json ? asJson(QJsonObject{{"version", PETYARD_VERSION}})
                                           : "petyard " PETYARD_VERSION "\n");
    }

    Request request = invocation->request;
    if (request.options.contains("key")) {
        const Result<QString> key = readKey(request.options["key"].toString());
        if (!key) {
            err << key.error().message << '\n';
            return Reply::WrongUsage;
        }
        request.options["key"] = *key;
    }
    if (request.verb == "run")
        return runWatched(commandToRun(request.arguments, rawArguments), request.options);
    if (request.verb == "mcp") {
        serveMcp(stdin, stdout, PETYARD_VERSION,
                 [](const Request& asked) { return carryOut(asked).value_or(Reply()); });
        return std::ferror(stdout) == 0 || errno == EPIPE ? Reply::Success : Reply::Refused;
    }
    const std::optional<Reply> carriedOut = carryOut(request);
    const Reply reply = carriedOut ? *carriedOut : becomeShell(request);
    if (invocation->json)
        return finish(reply, jsonOf(reply));
    return finish(reply, request.verb == "farm" ? farmProse(reply.value) : asProse(request.verb, reply.value));
}

} // namespace petyard
