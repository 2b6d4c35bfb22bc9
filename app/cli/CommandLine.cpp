#include "cli/CommandLine.h"

#include "agents/McpServer.h"
#include "cli/Arguments.h"
#include "cli/Hook.h"
#include "cli/Process.h"
#include "cli/WatchedCommand.h"
#include "core/Text.h"
#include "home/Commands.h"
#include "home/upkeep/StartFailure.h"
#include "ipc/DataAccess.h"

#include <QEventLoop>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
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
    return Reply::refusal({Text::tr("Cannot start %1: %2.")
                               .arg(program, replaceProcess(program, QStringList{request.verb} + request.arguments))});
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
    DataAccess access(folders);
    const Result<std::optional<Reply>> handed = access.handOver(request, command.isSlow ? slowAnswerMs : answerMs);
    if (!handed)
        return withoutData(handed.error());
    if (const std::optional<Reply>& reply = *handed) {
        if (command.endsApp && reply->code == Reply::Success)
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
int finish(const Reply& reply, const QByteArray& bytes)
{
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

QByteArray asJson(const QJsonValue& value)
{
    if (!value.isArray() && !value.isObject())
        return "null\n";
    const QJsonDocument document = value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject());
    return document.toJson(QJsonDocument::Compact) + '\n';
}

QByteArray jsonOf(const Reply& reply)
{
    if (!reply.longValue.isEmpty())
        return reply.longValue + '\n';
    if (!reply.value.isNull() || reply.code == Reply::Success)
        return asJson(reply.value);
    QJsonObject refusal{{"ok", false}, {"error", reply.error}};
    if (reply.isOutcomeUnknown)
        refusal["outcomeUnknown"] = true;
    return asJson(refusal);
}

/// A client that has lost the user's environment must not start a second, empty household.
Reply answerMcp(const Request& request)
{
    const Folders folders = Folders::standard();
    if (!QFileInfo::exists(folders.database()) && !QFileInfo::exists(folders.lock())) {
        if (findCommand(request.verb)->needs == Command::Needs::App)
            return executeHere(nullptr, request);
        return Reply::refusal({Text::tr("Petyard has no data in %1. Start it once, or name its folder: "
                                        "petyard --data FOLDER mcp")
                                   .arg(folders.data)});
    }
    return carryOut(request).value_or(Reply());
}

class OwnTerminal final : public Terminal {
public:
    explicit OwnTerminal(QByteArrayList rawArguments) : m_rawArguments(std::move(rawArguments)) {}

    int watch(const Request& request) override
    {
        return runWatched(commandToRun(request.arguments, m_rawArguments), request.options);
    }

    int passOnHook(const Request& request) override
    {
        passOnHookEvent(request.arguments);
        return Reply::Success;
    }

    int serveMcp(const Request& /*request*/) override
    {
        petyard::serveMcp(stdin, stdout, PETYARD_VERSION, answerMcp);
        return std::ferror(stdout) == 0 || errno == EPIPE ? Reply::Success : Reply::Refused;
    }

    int runMarket(const Request& request) override
    {
        QStringList arguments = m_rawArguments.contains("--json") ? QStringList{"--json"} : QStringList();
        for (const QString& name : request.options.keys())
            arguments.append("--" + name + '=' + request.options[name].toString());
        const QString program = Folders::standard().marketProgram();
        const QString cause = replaceProcess(program, arguments + QStringList{"--"} + request.arguments);
        return finish(Reply::refusal({Text::tr("Cannot start %1: %2.").arg(program, cause)}), {});
    }

private:
    QByteArrayList m_rawArguments;
};

} // namespace

int runCommandLine(const QByteArrayList& rawArguments)
{
    QStringList arguments;
    for (const QByteArray& argument : rawArguments)
        arguments.append(QString::fromLocal8Bit(argument));
    OwnTerminal terminal(rawArguments);
    const QStringList words = wordsOf(arguments);
    if (const Command* named = findCommand(words.value(0)); named != nullptr && named->forgivesUsage)
        return std::invoke(named->takeOver, terminal, Request{named->verb, words.mid(1), {}});

    QTextStream err(stderr);
    const Result<Invocation> invocation = parseArguments(arguments);
    if (!invocation) {
        err << invocation.error().message << '\n';
        return Reply::WrongUsage;
    }
    if (invocation->help)
        return finish({}, helpText().toUtf8());
    if (invocation->version) {
        return finish({}, invocation->json ? asJson(QJsonObject{{"version", PETYARD_VERSION}})
                                           : QByteArray("petyard " PETYARD_VERSION "\n"));
    }

    Request request = invocation->request;
    const Command& command = *findCommand(request.verb);
    for (const Parameter& parameter : command.parameters) {
        if (parameter.kind != Parameter::Kind::Secret || !request.options.contains(parameter.name))
            continue;
        const Result<QString> key = readKey(request.options[parameter.name].toString());
        if (!key) {
            err << key.error().message << '\n';
            return Reply::WrongUsage;
        }
        request.options[parameter.name] = *key;
    }
    if (command.takeOver != nullptr)
        return std::invoke(command.takeOver, terminal, request);
    const std::optional<Reply> carriedOut = carryOut(request);
    const Reply reply = carriedOut ? *carriedOut : becomeShell(request);
    if (invocation->json)
        return finish(reply, jsonOf(reply));
    const QJsonValue value = reply.parsedValue();
    return finish(reply, value.isNull() ? QByteArray() : command.prose(value).toUtf8());
}

} // namespace petyard
