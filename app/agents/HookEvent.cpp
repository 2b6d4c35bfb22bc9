#include "agents/HookEvent.h"

#include "agents/Dialect.h"
#include "agents/Journal.h"
#include "agents/Runs.h"
#include "core/Text.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace petyard {
namespace {

/// Agents borrow each other's names, and have more of them with each release.
std::optional<Happening> happeningNamed(Agent agent, const QString& name)
{
    if (name == "SessionStart")
        return Happening::Opened;
    const bool speaksLikeClaude = agent != Agent::Gemini && agent != Agent::Cursor;
    for (const Agent speaker :
         {agent, speaksLikeClaude ? Agent::Claude : agent, speaksLikeClaude ? Agent::Codex : agent}) {
        const QList<Dialect::Event> events = Dialect::of(speaker).value_or(Dialect()).events;
        if (const auto known = std::ranges::find(events, name, &Dialect::Event::name); known != events.end())
            return known->happening;
    }
    return std::nullopt;
}

std::optional<Happening> happeningIn(Agent agent, const QJsonObject& event)
{
    const auto says = [&event](const char* key, const QStringList& words) {
        return words.contains(event[key].toString());
    };
    // Codex's older `notify` program.
    if (agent == Agent::Codex && says("type", {"agent-turn-complete"}))
        return Happening::Stop;
    const std::optional<Happening> named = happeningNamed(agent, event["hook_event_name"].toString());
    const bool isSubagents = !event["agent_id"].toString().isEmpty();
    if (named == Happening::ToolBegan && says("tool_name", {"AskUserQuestion", "ExitPlanMode", "request_user_input"}))
        return Happening::Question;
    // These last as long as their subagents, whose requests must not be taken for theirs.
    if (named == Happening::ToolBegan && says("tool_name", {"Agent", "Task", "invoke_agent"}))
        return Happening::Busy;
    if (named == Happening::ToolEnded && event["is_interrupt"].toBool())
        return Happening::Interrupt;
    if (named == Happening::StillAsks && !says("notification_type", {"permission_prompt", "elicitation_dialog"}))
        return says("notification_type", {"idle_prompt"}) ? std::optional(Happening::IdlePrompt) : std::nullopt;
    if (named == Happening::Stop && (says("status", {"error"}) || says("prompt_response", {"[no response text]"})))
        return Happening::Failure;
    if (named == Happening::Stop && says("status", {"aborted"}))
        return Happening::Interrupt;
    if (named == Happening::Interrupt && isSubagents)
        return Happening::SubagentEnded;
    const bool namesNobody = (named == Happening::SubagentBegan || named == Happening::SubagentEnded) && !isSubagents;
    return namesNobody ? std::nullopt : named;
}

/// Tells two calls of one tool apart. Agents add to the input between events, but leave its subject alone.
QString digestOf(const QJsonObject& input)
{
    constexpr qsizetype digestBytes = 3;
    for (const char* key : {"command", "file_path", "url", "path", "pattern"}) {
        if (const QString subject = input[key].toString(); !subject.isEmpty())
            return QCryptographicHash::hash(subject.toUtf8(), QCryptographicHash::Sha256).first(digestBytes).toHex();
    }
    return {};
}

QString idIn(const QJsonObject& json, std::initializer_list<const char*> keys)
{
    for (const char* key : keys) {
        if (const QString id = json[key].toString(); !id.isEmpty())
            return shortened(id, Runs::longestSession);
    }
    return {};
}

/// Where the agent began, if it says so. Its `cwd` follows each `cd`.
QString projectFolder(const QJsonObject& event)
{
    const QString current = event["workspace_roots"][0].toString(event["cwd"].toString());
    const QString first = qEnvironmentVariable("CLAUDE_PROJECT_DIR");
    return !first.isEmpty() && current.startsWith(first + '/') ? first : current;
}

} // namespace

std::optional<HookEvent> HookEvent::read(Agent agent, const QJsonObject& event)
{
    const std::optional<Happening> happening = happeningIn(agent, event);
    if (!happening)
        return std::nullopt;
    // Copilot gives a subagent a session of its own.
    const QString parent = agent == Agent::Copilot ? idIn(event, {"parent_agent_id"}) : QString();
    HookEvent read{*happening,
                   parent.isEmpty() ? idIn(event, {"conversation_id", "session_id", "sessionId", "thread-id"}) : parent,
                   {idIn(event, {"agent_id"}), idIn(event, {"tool_use_id"}), idIn(event, {"tool_name"}),
                    digestOf(event[event.contains("details") ? "details" : "tool_input"].toObject())},
                   Origin::here(),
                   {}};
    Origin& origin = read.origin;
    origin.folder = projectFolder(event);
    while (!origin.ancestry.isEmpty() && onlyRuns(origin.ancestry.first().pid, " hook " + nameOf(agent)))
        origin.ancestry.removeFirst();
    const bool hasOwnTranscript = agent == Agent::Codex && !read.call.subagent.isEmpty();
    read.journal =
        journalFor(agent, read.session, hasOwnTranscript ? QString() : event["transcript_path"].toString(), origin);
    return read;
}

QJsonObject HookEvent::toJson() const
{
    return {{"happening", nameOf(happening)},
            {"session", session},
            {"subagent", call.subagent},
            {"call", call.id},
            {"tool", call.name},
            {"digest", call.digest},
            {"origin", origin.toJson()},
            {"journal", journal}};
}

std::optional<HookEvent> HookEvent::fromJson(const QJsonObject& json)
{
    const std::optional<Happening> happening = fromName<Happening>(json["happening"].toString());
    if (!happening)
        return std::nullopt;
    return HookEvent{*happening,
                     idIn(json, {"session"}),
                     {idIn(json, {"subagent"}), idIn(json, {"call"}), idIn(json, {"tool"}), idIn(json, {"digest"})},
                     Origin::fromJson(json["origin"].toObject()),
                     json["journal"].toString()};
}

QString projectName(const QString& folder)
{
    constexpr qsizetype longestPath = 4096;
    const QString name = folder.right(longestPath).section('/', -1, -1, QString::SectionSkipEmpty);
    return shortened(visibleLine(name), Runs::longestProject);
}

} // namespace petyard
