#include "agents/HookEvent.h"

#include "agents/Dialect.h"
#include "agents/Runs.h"
#include "core/Text.h"

namespace petyard {
namespace {

std::optional<Activity> activityOf(Agent agent, const QJsonObject& event)
{
    const auto says = [&event](const char* key, const QStringList& words) {
        return words.contains(event[key].toString());
    };
    // Codex's older `notify` program.
    if (agent == Agent::Codex && says("type", {"agent-turn-complete"}))
        return Activity::Done;

    // Codex takes its events' names from Claude Code, and has more of them with each release.
    const Agent speaker = agent == Agent::Codex ? Agent::Claude : agent;
    const QList<Dialect::Event> events = Dialect::of(speaker).value_or(Dialect()).events;
    const auto known = std::ranges::find(events, event["hook_event_name"].toString(), &Dialect::Event::name);
    if (known == events.end())
        return std::nullopt;
    if (known->name == "PreToolUse" && says("tool_name", {"AskUserQuestion", "ExitPlanMode"}))
        return Activity::Waiting;
    if (speaker == Agent::Claude && known->name == "Notification" &&
        !says("notification_type", {"permission_prompt", "elicitation_dialog"}))
        return std::nullopt;
    if (known->name == "stop" && says("status", {"error", "aborted"}))
        return says("status", {"error"}) ? Activity::Error : Activity::Idle;
    return known->activity;
}

} // namespace

std::optional<Request> requestForHookEvent(Agent agent, const QJsonObject& event)
{
    const std::optional<Activity> activity = activityOf(agent, event);
    if (!activity)
        return std::nullopt;
    const QString session =
        event["conversation_id"].toString(event["session_id"].toString(event["thread-id"].toString()));
    const QString folder = event["workspace_roots"][0].toString(event["cwd"].toString());
    return Request{"status",
                   {nameOf(*activity)},
                   {{"agent", nameOf(agent)},
                    {"session", shortened(session, Runs::longestSession)},
                    {"project", projectName(folder)}}};
}

QString projectName(const QString& folder)
{
    constexpr qsizetype longestPath = 4096;
    const QString name = folder.right(longestPath).section('/', -1, -1, QString::SectionSkipEmpty);
    return shortened(singleLine(name), Runs::longestProject);
}

} // namespace petyard
