#include "agents/HookFile.h"

#include "agents/Dialect.h"
#include "core/Folders.h"
#include "core/ShellWord.h"
#include "core/Text.h"
#include "petfile/Files.h"
#include "petfile/JsonEdit.h"
#include "petfile/Launchers.h"
#include "petfile/Writing.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace petyard {
namespace {

Error leftAlone(const QString& path, const QString& cause)
{
    return {Text::tr("%1 is left as it is: %2").arg(path, cause)};
}

Result<QByteArray> readAgentSettings(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists())
        return QByteArray();
    if (!file.isFile())
        return leftAlone(path, Text::tr("it is not a file."));
    const Checked<QByteArray> bytes = readFile(path, mebibyte);
    return bytes ? Result<QByteArray>(*bytes) : leftAlone(path, bytes.error().message);
}

Result<Json> parseAgentSettings(const QByteArray& bytes, const Dialect& dialect)
{
    if (bytes.trimmed().isEmpty())
        return Json::object();
    const Checked<Json> settings = parseJsonObject(bytes, dialect.file);
    if (!settings)
        return leftAlone(dialect.file, settings.error().message);
    if (bytes.contains('\0'))
        return leftAlone(dialect.file, Text::tr("it is not UTF-8 text."));
    if (!Json::accept(bytes.begin(), bytes.end(), dialect.allowsComments))
        return leftAlone(dialect.file, Text::tr("it has comments, which this agent does not allow there."));
    const Json& hooks = member(*settings, "hooks");
    if (settings->contains("hooks") && !hooks.is_object())
        return leftAlone(dialect.file, Text::tr("its \"hooks\" is not an object."));
    for (const Dialect::Event& event : dialect.events) {
        if (const auto list = hooks.find(event.name.toStdString()); list != hooks.end() && !list->is_array())
            return leftAlone(dialect.file, Text::tr("its \"%1\" is not a list.").arg(event.name));
    }
    return *settings;
}

/// Edits Petyard's own hooks among the others, and notes what it did.
class HookEditor {
public:
    /// An empty `command` removes them.
    HookEditor(Agent agent, const Dialect& dialect, const QString& command)
        : m_dialect(dialect), m_command(command),
          m_ours(R"(\A(?:(?:[^\s;&|]*/)?petyard|'(?:[^']|'\\'')*/petyard'|"[^"]*/petyard"))"
                 R"((?: --data (?:[^\s;&|']+|'(?:[^']|'\\'')*'))? hook )" +
                 nameOf(agent) + R"(\z)")
    {
    }

    HookEdit edit(Json& settings)
    {
        if (!m_command.isEmpty() && m_dialect.layout != Dialect::Layout::Groups && !settings.contains("version"))
            settings["version"] = 1;
        Json events = Json::object();
        const Json before = settings.value("hooks", Json::object());
        for (const auto& [name, list] : before.items()) {
            const Json revised = list.is_array() ? revise(list, QString::fromStdString(name)) : list;
            if (!revised.empty() || list.empty())
                events[name] = revised;
        }
        for (const Dialect::Event& event : m_dialect.events) {
            if (!m_command.isEmpty() && !m_served.contains(event.name)) {
                events[event.name.toStdString()].push_back(newEntry());
                m_edit.added.append({event.name, m_command});
            }
        }
        if (events.empty())
            settings.erase("hooks");
        else
            settings["hooks"] = events;
        return m_edit;
    }

private:
    /// An event's list, or a group's. A group goes only if Petyard's hooks were all that it held.
    Json revise(const Json& list, const QString& event)
    {
        Json kept = Json::array();
        for (Json entry : list) {
            if (const Json& group = member(entry, "hooks"); group.is_array() && !group.empty()) {
                entry["hooks"] = revise(group, event);
                if (entry["hooks"].empty())
                    continue;
            } else if (const QString command = stringMember(entry, "command"); m_ours.match(command).hasMatch()) {
                m_served.insert(event);
                if (command != m_command)
                    m_edit.removed.append({event, command});
                if (m_command.isEmpty())
                    continue;
                if (command != m_command)
                    m_edit.added.append({event, m_command});
                entry["command"] = m_command.toStdString();
            }
            kept.push_back(entry);
        }
        return kept;
    }

    Json newEntry() const
    {
        if (m_dialect.layout == Dialect::Layout::Bare)
            return {{"command", m_command.toStdString()}};
        if (m_dialect.layout == Dialect::Layout::Typed)
            return {{"type", "command"}, {"command", m_command.toStdString()}};
        const Json hook{{"type", "command"}, {"command", m_command.toStdString()}, {"timeout", m_dialect.timeout}};
        return {{"hooks", Json::array({hook})}};
    }

    const Dialect& m_dialect;
    QString m_command;
    QRegularExpression m_ours;
    QSet<QString> m_served;
    HookEdit m_edit;
};

/// It names the data folder, since an agent need not pass its environment on.
QStringList commandFor(const QString& program, const QStringList& words)
{
    return QStringList{program, "--data", Folders::standard().data} + words;
}

QString shellLine(QStringList words)
{
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(' ');
}

/// The whole file is ours, and is told by its first line.
Result<HookEdit> planPluginEdit(const QString& path, const QByteArray& present, const QStringList& command)
{
    const Checked<QByteArray> source = readFile(":/agents/opencode.js", mebibyte);
    if (!source)
        return Error{source.error().text()};
    if (!present.isEmpty() && !present.startsWith(source->first(source->indexOf('.'))))
        return leftAlone(path, Text::tr("it was not written by Petyard."));
    HookEdit edit{.path = path};
    if (!command.isEmpty()) {
        edit.contents = QByteArray(*source).replace(
            "COMMAND", QJsonDocument(QJsonArray::fromStringList(command)).toJson(QJsonDocument::Compact));
    }
    if (edit.contents != present && !present.isEmpty())
        edit.removed.append({"plugin", QFileInfo(path).fileName()});
    if (edit.contents != present && !command.isEmpty())
        edit.added.append({"plugin", shellLine(command)});
    return edit;
}

/// An empty `command` removes the hooks.
Result<HookEdit> planHookEdit(Agent agent, const QStringList& command)
{
    const std::optional<Dialect> dialect = Dialect::of(agent);
    if (!dialect)
        return Error{Text::tr("MCP has no hooks. Give your client the command \"petyard mcp\".")};
    const Result<QByteArray> bytes = readAgentSettings(dialect->file);
    if (!bytes)
        return bytes.error();
    if (dialect->layout == Dialect::Layout::Plugin)
        return planPluginEdit(dialect->file, *bytes, command);
    Result<Json> settings = parseAgentSettings(*bytes, *dialect);
    if (!settings)
        return settings.error();
    HookEdit edit = HookEditor(agent, *dialect, shellLine(command)).edit(*settings);
    edit.path = dialect->file;
    const bool isBlank = bytes->trimmed().isEmpty() || bytes->trimmed() == "{}";
    edit.contents = isBlank ? QByteArray::fromStdString(settings->dump(2) + '\n') : editedJson(*bytes, *settings);
    if (edit.changesAnything() && !bytes->isEmpty())
        edit.backup = edit.path + ".before-petyard";
    return edit;
}

} // namespace

Status HookEdit::write() const
{
    if (!changesAnything())
        return Done{};
    if (contents.isEmpty()) {
        QFile plugin(path);
        return plugin.remove() ? Status(Done{}) : leftAlone(path, plugin.errorString());
    }
    Checked<Done> written = backup.isEmpty() ? Done{} : copyFile(path, backup);
    written = written ? writeFile(path, contents) : written;
    return written ? Status(Done{}) : leftAlone(path, written.error().text());
}

QString hookProgram()
{
    return lastingProgram(Folders::standard(), "petyard");
}

QString mcpCommand()
{
    return shellLine(commandFor(hookProgram(), {"mcp"}));
}

HookCheck checkHooks(Agent agent, const QString& program)
{
    const std::optional<Dialect> dialect = Dialect::of(agent);
    if (!dialect)
        return {};
    const Result<HookEdit> installation = planHookInstallation(agent, program);
    if (!installation)
        return {HookState::Unreadable, dialect->file, installation.error().message};
    if (!installation->changesAnything())
        return {HookState::Installed, dialect->file};
    const bool hasNone = installation->removed.isEmpty() && installation->added.size() >= dialect->events.size();
    return {hasNone ? HookState::NotInstalled : HookState::Stale, dialect->file};
}

Result<HookEdit> planHookInstallation(Agent agent, const QString& program)
{
    return planHookEdit(agent, commandFor(program, {"hook", nameOf(agent)}));
}

Result<HookEdit> planHookRemoval(Agent agent)
{
    return planHookEdit(agent, {});
}

} // namespace petyard
