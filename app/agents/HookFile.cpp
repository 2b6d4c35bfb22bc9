#include "agents/HookFile.h"

#include "agents/Dialect.h"
#include "core/ShellWord.h"
#include "core/Text.h"
#include "petfile/Files.h"
#include "petfile/JsonFile.h"
#include "petfile/Writing.h"

#include <QDir>
#include <QRegularExpression>

namespace petyard {
namespace {

/// `json` with the indentation, line ends and byte order mark of `model`.
QByteArray laidOutLike(const Json& json, const QByteArray& model)
{
    static const QRegularExpression firstIndent("\n( +|\t+)\"");
    const QString indent = firstIndent.match(QString::fromUtf8(model)).captured(1);
    const bool wasBlank = model.trimmed().isEmpty() || model.trimmed() == "{}";
    const bool wasOneLine = !wasBlank && !model.trimmed().contains('\n');
    const int width = indent.isEmpty() ? 2 : static_cast<int>(indent.size());
    QByteArray bytes =
        QByteArray::fromStdString(json.dump(wasOneLine ? -1 : width, indent.startsWith('\t') ? '\t' : ' '));
    if (model.isEmpty() || model.endsWith('\n'))
        bytes += '\n';
    if (model.contains("\r\n"))
        bytes.replace('\n', "\r\n");
    const QByteArray byteOrderMark = "\xEF\xBB\xBF";
    return model.startsWith(byteOrderMark) ? byteOrderMark + bytes : bytes;
}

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
    if (!Json::accept(bytes.begin(), bytes.end()))
        return leftAlone(dialect.file, Text::tr("it has comments, which writing it would lose."));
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
          m_ours(R"(\A(?:(?:[^\s;&|]*/)?petyard|'(?:[^']|'\\'')*/petyard'|"[^"]*/petyard") hook )" + nameOf(agent) +
                 R"(\z)")
    {
    }

    HookEdit edit(Json& settings)
    {
        if (!m_command.isEmpty() && !m_dialect.hasGroups && !settings.contains("version"))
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
        if (!m_dialect.hasGroups)
            return {{"command", m_command.toStdString()}};
        const Json hook{{"type", "command"}, {"command", m_command.toStdString()}, {"timeout", m_dialect.timeout}};
        return {{"hooks", Json::array({hook})}};
    }

    const Dialect& m_dialect;
    QString m_command;
    QRegularExpression m_ours;
    QSet<QString> m_served;
    HookEdit m_edit;
};

Result<HookEdit> planHookEdit(Agent agent, const QString& command)
{
    const std::optional<Dialect> dialect = Dialect::of(agent);
    if (!dialect)
        return Error{Text::tr("MCP has no hooks. Give your client the command \"petyard mcp\".")};
    const Result<QByteArray> bytes = readAgentSettings(dialect->file);
    if (!bytes)
        return bytes.error();
    Result<Json> settings = parseAgentSettings(*bytes, *dialect);
    if (!settings)
        return settings.error();
    HookEdit edit = HookEditor(agent, *dialect, command).edit(*settings);
    edit.path = dialect->file;
    edit.contents = laidOutLike(*settings, *bytes);
    if (edit.changesAnything() && !bytes->isEmpty())
        edit.backup = edit.path + ".before-petyard";
    return edit;
}

} // namespace

Status HookEdit::write() const
{
    if (!changesAnything())
        return Done{};
    Checked<Done> written = backup.isEmpty() ? Done{} : copyFile(path, backup);
    written = written ? writeFile(path, contents) : written;
    return written ? Status(Done{}) : leftAlone(path, written.error().text());
}

QString hookProgram()
{
    return QCoreApplication::applicationDirPath() + "/petyard";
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
    const bool hasNone = installation->removed.isEmpty() && installation->added.size() == dialect->events.size();
    return {hasNone ? HookState::NotInstalled : HookState::Stale, dialect->file};
}

Result<HookEdit> planHookInstallation(Agent agent, const QString& program)
{
    return planHookEdit(agent, shellWord(program) + " hook " + nameOf(agent));
}

Result<HookEdit> planHookRemoval(Agent agent)
{
    return planHookEdit(agent, {});
}

} // namespace petyard
