#include "chat/CommandCall.h"

#include "core/ProcessGroup.h"
#include "core/Text.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QStandardPaths>

namespace petyard {
namespace {

constexpr qsizetype complaintBytesKept = 4096;
constexpr auto commandBrief =
    "You play a character in a desktop companion app. The JSON below is the conversation: its "
    "system message describes the character. Write only the character's next message, as "
    "plain text. Use no tools.";
constexpr auto denyAllPolicy = "[[rule]]\ntoolName = \"*\"\ndecision = \"deny\"\npriority = 999\n";

QByteArray commandPrompt(const QJsonArray& messages)
{
    // These commands attach the file that an @ names.
    return commandBrief + QByteArray("\n\n") +
           QJsonDocument(messages).toJson(QJsonDocument::Compact).replace('@', "\\u0040");
}

QStringList codexArguments(const QStringList& mcpServers)
{
    QStringList arguments{"exec",      "--ephemeral", "--skip-git-repo-check", "--sandbox",
                          "read-only", "-c",          "web_search=disabled",   "-c",
                          "notify=[]"};
    // Unlike --disable, this forgives a feature that a version lacks.
    for (const char* feature :
         {"shell_tool", "unified_exec", "multi_agent", "apps", "plugins", "hooks", "goals", "image_generation",
          "view_image", "browser_use", "computer_use", "tool_suggest", "memories", "sleep_tool"})
        arguments << "-c" << QString("features.%1=false").arg(feature);
    for (const QString& server : mcpServers)
        arguments << "-c"
                  << "mcp_servers." + server + ".enabled=false";
    return arguments;
}

/// An app that the desktop has started often lacks the folders that these commands are installed in.
QString findAgentCommand(const QString& name)
{
    const QString found = QStandardPaths::findExecutable(name);
    return found.isEmpty() ? QStandardPaths::findExecutable(
                                 name, {QDir::home().filePath(".local/bin"), QDir::home().filePath(".npm-global/bin")})
                           : found;
}

} // namespace

CommandCall::CommandCall(const Provider& provider, QObject* parent) : ModelCall(provider, parent)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(hooksOffVariable, "1");
    environment.insert("NO_COLOR", "1");
    m_process.setProcessEnvironment(environment);
    // A group of its own, since two of them are launchers whose children would outlive them.
    giveOwnGroup(m_process);
    connect(&m_process, &QProcess::readyReadStandardOutput, this, &CommandCall::read);
    connect(&m_process, &QProcess::readyReadStandardError, this,
            [this] { m_complaints = (m_complaints + m_process.readAllStandardError()).right(complaintBytesKept); });
    connect(&m_process, &QProcess::finished, this, &CommandCall::conclude);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish(Error{tr("Cannot start %1: %2.").arg(m_process.program(), m_process.errorString())});
    });
}

void CommandCall::chat(const QJsonArray& messages)
{
    m_prompt = commandPrompt(messages);
    QTimer::singleShot(0, this, &CommandCall::begin);
}

void CommandCall::listModels()
{
    QTimer::singleShot(
        0, this, [this] { finish(Error{tr("A command lists no models. Leave the model empty to use its own.")}); });
}

void CommandCall::begin()
{
    if (isFinished())
        return;
    const QString name = nameOf(provider().type);
    m_process.setProgram(findAgentCommand(name));
    if (m_process.program().isEmpty())
        return finish(
            Error{tr("The %1 command is not on the PATH. Install it, and sign in to it in a terminal.").arg(name)});
    // Always the same one, since Gemini keeps a record of each folder that it has run in.
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/petyard/chat";
    QDir().mkpath(folder);
    m_process.setWorkingDirectory(folder);
    // Codex can only switch its MCP servers off one by one.
    m_isListingServers = provider().type == Protocol::Codex;
    m_isListingServers
        ? start({"mcp", "list", "--json", "-c", "features.plugins=false", "-c", "features.apps=false"}, {})
        : ask({});
}

void CommandCall::ask(const QStringList& mcpServers)
{
    QStringList arguments;
    if (provider().type == Protocol::Claude) {
        arguments = QStringList{"-p",
                                "--tools",
                                "",
                                "--strict-mcp-config",
                                "--no-session-persistence",
                                "--disable-slash-commands",
                                "--settings",
                                R"({"disableAllHooks":true})",
                                "--system-prompt",
                                commandBrief};
    } else if (provider().type == Protocol::Codex) {
        arguments = codexArguments(mcpServers);
    } else {
        m_policy.setFileTemplate(QDir::temp().filePath("petyard-XXXXXX.toml"));
        if (!m_policy.open() || m_policy.write(denyAllPolicy) < 0 || !m_policy.flush())
            return finish(Error{tr("Cannot start %1: %2.").arg(m_process.program(), m_policy.errorString())});
        arguments = QStringList{"--skip-trust", "--policy", m_policy.fileName(),
                                "--extensions", "none",     "--allowed-mcp-server-names",
                                "none",         "-p",       ""};
    }
    if (!provider().model.isEmpty())
        arguments << "--model=" + provider().model;
    start(arguments, m_prompt);
}

void CommandCall::start(const QStringList& arguments, const QByteArray& input)
{
    m_complaints.clear();
    m_process.setArguments(arguments);
    noteActivity();
    m_process.start();
    if (m_process.state() != QProcess::NotRunning) {
        m_process.write(input);
        m_process.closeWriteChannel();
    }
}

void CommandCall::read()
{
    if (m_isListingServers)
        return;
    noteActivity();
    m_text += m_decode(m_process.readAllStandardOutput());
    if (m_text.size() <= Message::longestReply || characterCount(m_text) <= Message::longestReply)
        return emit grew();
    m_text = shortened(m_text, Message::longestReply);
    finish(Error{tr("The reply was cut short at %1 characters.").arg(Message::longestReply)});
}

void CommandCall::conclude(int code, QProcess::ExitStatus status)
{
    if (code != 0 || status != QProcess::NormalExit) {
        // Claude Code prints its error where the reply would be.
        const QString printed = std::exchange(m_text, {}).trimmed();
        const QStringList lines = QString::fromUtf8(m_complaints).trimmed().split('\n');
        static const QRegularExpression failure(".*(error|fail).*", QRegularExpression::CaseInsensitiveOption);
        const QString complaint = lines.value(lines.lastIndexOf(failure), lines.last());
        return finish(
            Error{tr("%1 failed with code %2. It says: %3")
                      .arg(nameOf(provider().type), QString::number(code), printed.isEmpty() ? complaint : printed)});
    }
    if (!std::exchange(m_isListingServers, false))
        return finishReply({});
    QStringList names;
    const QJsonArray servers = QJsonDocument::fromJson(m_process.readAllStandardOutput()).array();
    for (const QJsonValue server : servers)
        names.append(server["name"].toString());
    // Not from within the process's own signal.
    QTimer::singleShot(0, this, [this, names] {
        if (!isFinished())
            ask(names);
    });
}

Error CommandCall::silenceFault() const
{
    return {tr("%1 was silent for %2 s.").arg(nameOf(provider().type), QString::number(provider().timeoutSeconds))};
}

void CommandCall::hangUp()
{
    m_process.disconnect(this);
    killGroup(m_process);
}

} // namespace petyard
