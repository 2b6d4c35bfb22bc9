#include "agents/Dialect.h"
#include "agents/HookFile.h"
#include "core/Text.h"
#include "home/Handlers.h"
#include "home/Lookup.h"
#include "home/Reports.h"

namespace petyard {
namespace {

Reply noneOf(const QString& word, const QStringList& choices)
{
    return Reply::wrongUsage(
        Text::tr("\"%1\" is none of: %2.").arg(shortened(singleLine(word), 80), choices.join(", ")));
}

Reply reportStatus(const Call& call)
{
    const QStringList& arguments = call.request.arguments;
    const QJsonObject& options = call.request.options;
    const std::optional<Activity> activity = fromName<Activity>(arguments.first());
    if (!activity)
        return noneOf(arguments.first(), namesOf<Activity>());
    Run run{.agent = fromName<Agent>(options["agent"].toString()),
            .session = options["session"].toString(),
            .activity = *activity,
            .project = shortened(visibleLine(options["project"].toString()), Runs::longestProject),
            .text = singleLine(arguments.mid(1).join(' '))};
    if (options.contains("agent") && !run.agent)
        return noneOf(options["agent"].toString(), namesOf<Agent>());
    if (options.contains("all") && run.activity != Activity::Idle)
        return Reply::wrongUsage(Text::tr("--all goes only with \"idle\"."));
    if (characterCount(run.text) > Runs::longestText)
        return Reply::refusal({Text::tr("That is over the limit of %1 characters.").arg(Runs::longestText)});
    if (characterCount(run.session) > Runs::longestSession)
        return Reply::refusal({Text::tr("A session's id has at most %1 characters.").arg(Runs::longestSession)});
    if (call.app == nullptr)
        return Reply::refusal({Text::tr("Petyard is not running.")});

    Home& home = *call.home;
    const Result<Friend> pal = addressee(home, options, run.agent);
    if (!pal)
        return Reply::refusal(pal.error());
    // An agent's run stays unbound, so that it follows the agent to another friend.
    if (!run.agent || options.contains("friend"))
        run.friendId = pal->id;
    for (Run reported : options.contains("all") ? runsOf(home, *pal) : QList{run}) {
        reported.activity = run.activity;
        home.runs().report(reported);
    }
    QJsonObject answer = reportShowing(*pal, call.app->shows(pal->id));
    answer["status"] = nameOf(Bulletin::of(runsOf(home, *pal)).activity);
    return Reply::success(answer);
}

Reply editHooks(const Request& request)
{
    const QString action = request.arguments[0].toLower();
    if (action != "install" && action != "remove")
        return noneOf(action, {"install", "remove"});
    const std::optional<Agent> agent = fromName<Agent>(request.arguments[1]);
    const std::optional<Dialect> dialect = agent ? Dialect::of(*agent) : std::nullopt;
    if (!agent || !dialect) {
        QStringList hooked = namesOf<Agent>();
        hooked.removeAll(nameOf(Agent::Mcp));
        return noneOf(request.arguments[1], hooked);
    }
    const bool installs = action == "install";
    const bool preview = request.options["preview"].toBool();
    const Result<HookEdit> edit = installs ? planHookInstallation(*agent) : planHookRemoval(*agent);
    if (!edit)
        return Reply::refusal(edit.error());
    if (const Status written = preview ? Status(Done{}) : edit->write(); !written)
        return Reply::refusal(written.error());
    return Reply::success(report(*edit, preview, installs ? dialect->afterInstalling : QString()));
}

void refuseOffTheCommandLine(const Call& call)
{
    call.reply(Reply::refusal({Text::tr("\"%1\" runs only from the command line.").arg(call.request.verb)}));
}

} // namespace

QList<Command> agentCommands()
{
    using Needs = Command::Needs;
    using Arguments = Command::Arguments;
    constexpr int many = Command::many;
    // clang-format off
    return {
        {"status", "STATE [TEXT] [--friend FRIEND] [--agent AGENT] [--session ID] [--project NAME] [--all]",
         Text::tr("Have a friend show idle, working, waiting, done or error"),
         1, many, [](const Call& call) { call.reply(reportStatus(call)); }, Needs::App, Arguments::Words,
         {{"friend", "FRIEND"}, {"agent", "AGENT"}, {"session", "ID"}, {"project", "NAME"}, {"all", ""}}},
        {"run", "[--friend FRIEND] -- COMMAND...", Text::tr("Run a command, while a friend shows how it goes"),
         1, many, refuseOffTheCommandLine, Needs::Nothing, Arguments::Words, {{"friend", "FRIEND"}}},
        {"hooks", "install|remove AGENT [--preview]", Text::tr("Connect claude, codex, gemini or cursor, or undo that"),
         2, 2, [](const Call& call) { call.reply(editHooks(call.request)); }, Needs::Nothing, Arguments::Words,
         {{"preview", ""}}},
        {"hook", "claude|codex|gemini|cursor", Text::tr("Take an agent's event on stdin; its hooks call this"),
         1, 2, refuseOffTheCommandLine, Needs::Nothing},
        {"mcp", "", Text::tr("Serve the Model Context Protocol on stdin and stdout"),
         0, 0, refuseOffTheCommandLine, Needs::Nothing},
    };
    // clang-format on
}

} // namespace petyard
