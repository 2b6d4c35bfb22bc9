#include "home/agents/AgentCommands.h"

#include "agents/Dialect.h"
#include "core/Text.h"
#include "home/Lookup.h"
#include "home/Reports.h"
#include "petfile/Launchers.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace petyard {
namespace {

Reply noneOf(const QString& word, const QStringList& choices)
{
    return Reply::wrongUsage(
        Text::tr("\"%1\" is none of: %2.").arg(shortened(singleLine(word), 80), choices.join(", ")));
}

void runStatus(const Call& call)
{
    const std::optional<Activity> activity = fromName<Activity>(call.word(0));
    if (!activity)
        return call.reply(noneOf(call.word(0), namesOf<Activity>()));
    const std::optional<QString> agent = call.option("agent");
    const ReportStatus status{{.agent = fromName<Agent>(agent.value_or("")),
                               .session = call.option("session").value_or(""),
                               .activity = *activity,
                               .project = call.option("project").value_or(""),
                               .text = call.text(1),
                               .origin = Origin::fromJson(call.request.options["origin"].toObject())},
                              call.option("friend"),
                              call.option("all").has_value()};
    if (agent && !status.news.agent)
        return call.reply(noneOf(*agent, namesOf<Agent>()));
    if (status.toAllRuns && activity != Activity::Idle)
        return call.reply(Reply::wrongUsage(Text::tr("--all goes only with \"idle\".")));
    call.answer(status, [home = call.home](const Showing& showing) {
        QJsonObject value = reportShowing(showing);
        value["status"] = nameOf(Bulletin::of(runsOf(*home, showing.pal)).activity);
        return value;
    });
}

/// The socket's side of `hook`, with the event as the command line's side has read it.
void runHook(const Call& call)
{
    const std::optional<Agent> agent = fromName<Agent>(call.word(0));
    const std::optional<HookEvent> event = HookEvent::fromJson(QJsonDocument::fromJson(call.word(1).toUtf8()).object());
    if (!agent || !event || call.home == nullptr)
        return call.reply(Reply::refusal({Text::tr("\"%1\" runs only from the command line.").arg("hook")}));
    call.home->sessions().take(*agent, *event);
    call.reply(Reply::success({}));
}

void runHooks(const Call& call)
{
    const QString action = call.word(0).toLower();
    if (action != "install" && action != "remove")
        return call.reply(noneOf(action, {"install", "remove"}));
    const std::optional<Agent> agent = fromName<Agent>(call.word(1));
    const std::optional<Dialect> dialect = agent ? Dialect::of(*agent) : std::nullopt;
    if (!agent || !dialect) {
        QStringList hooked = namesOf<Agent>();
        hooked.removeAll(nameOf(Agent::Mcp));
        return call.reply(noneOf(call.word(1), hooked));
    }
    const EditHooks request{*agent, action == "install", call.flag("preview")};
    call.answer(request, [request, advice = dialect->afterInstalling](const HookEdit& edit) {
        return report(edit, request.preview, request.installs ? advice : QString());
    });
}

QString hooksSummary(const QJsonValue& edit)
{
    const QString path = wordOf(edit["path"]);
    const QString note = edit["note"].isString() ? wordOf(edit["note"]) + '\n' : QString();
    if (!edit["changed"].toBool())
        return Text::tr("%1 needs no change.\n").arg(path) + note;
    QList<QStringList> rows;
    for (const auto& [key, sign] : {std::pair("removed", "-"), std::pair("added", "+")}) {
        const QJsonArray hooks = edit[key].toArray();
        for (const QJsonValue hook : hooks)
            rows.append({sign, wordOf(hook["event"]), wordOf(hook["command"])});
    }
    const bool isCopied = edit["backup"].isString() && !edit["preview"].toBool();
    return (edit["preview"].toBool() ? Text::tr("This would change %1:\n") : Text::tr("Changed %1:\n")).arg(path) +
           tableOf(rows) +
           (isCopied ? Text::tr("The file as it was is kept as %1.\n").arg(wordOf(edit["backup"])) : "") + note;
}

} // namespace

Result<Showing> ReportStatus::run(const Context& context) const
{
    Run tidy = news;
    tidy.project = shortened(visibleLine(news.project), Runs::longestProject);
    tidy.text = singleLine(news.text);
    if (characterCount(tidy.text) > Runs::longestText)
        return Error{Text::tr("That is over the limit of %1 characters.").arg(Runs::longestText)};
    if (characterCount(tidy.session) > Runs::longestSession)
        return Error{Text::tr("A session's id has at most %1 characters.").arg(Runs::longestSession)};
    if (context.app == nullptr)
        return notRunning();
    const Friend* tied = who ? nullptr : projectKeeperOf(*context.home, tidy);
    const Result<Friend> pal = tied != nullptr ? *tied : addressee(*context.home, who, tidy.agent);
    if (!pal)
        return pal.error();
    // An agent's run stays unbound, so that it follows the agent to another friend.
    if (!tidy.agent || who)
        tidy.friendId = pal->id;
    // A script need not repeat its project, and its session stays with the friend who has it.
    for (const Run& known : context.home->runs().all()) {
        if (!who && !tidy.agent && !known.agent && known.session == tidy.session && tidy.project.isEmpty() &&
            projectKeeperOf(*context.home, known) == context.home->findFriend(known.friendId))
            tidy.friendId = known.friendId;
    }
    for (Run reported : toAllRuns ? runsOf(*context.home, *pal) : QList{tidy}) {
        reported.activity = tidy.activity;
        context.home->runs().report(reported);
    }
    return Showing{*pal, context.app->shows(pal->id)};
}

Result<HookEdit> EditHooks::run(const Context& /*context*/) const
{
    if (const Status kept = installs && !preview ? keepLaunchers(Folders::standard()) : Done{}; !kept)
        return kept.error();
    Result<HookEdit> edit = installs ? planHookInstallation(agent) : planHookRemoval(agent);
    const Status written = edit && !preview ? edit->write() : Done{};
    return written ? edit : written.error();
}

QList<Command> agentCommands()
{
    using namespace takes;
    return {
        {.verb = "status",
         .parameters = {word("STATE"), optional(many(word("TEXT"))), option("friend", "FRIEND"),
                        option("agent", "AGENT"), option("session", "ID"), option("project", "NAME"), flag("all"),
                        socketOnly("origin")},
         .summary = Text::tr("Have a friend show idle, working, waiting, done or error"),
         .needs = Command::Needs::App,
         .run = runStatus,
         .prose = [](const QJsonValue&) { return QString(); }},
        {.verb = "run",
         .parameters = {option("friend", "FRIEND"), many(word("-- COMMAND..."))},
         .summary = Text::tr("Run a command, while a friend shows how it goes"),
         .needs = Command::Needs::Nothing,
         .takeOver = &Terminal::watch},
        {.verb = "hooks",
         .parameters = {word("install|remove"), word("AGENT"), flag("preview")},
         .summary = Text::tr("Connect claude, codex, gemini, cursor, copilot or opencode, or undo that"),
         .needs = Command::Needs::Nothing,
         .run = runHooks,
         .prose = hooksSummary},
        {.verb = "hook",
         .parameters = {word("AGENT"), optional(word("EVENT"))},
         .usage = "claude|codex|gemini|cursor|copilot|opencode",
         .summary = Text::tr("Take an agent's event on stdin; its hooks call this"),
         .needs = Command::Needs::Nothing,
         .run = runHook,
         .takeOver = &Terminal::passOnHook,
         // Exit code 2 from a hook would block the agent's tool.
         .forgivesUsage = true},
        {.verb = "mcp",
         .summary = Text::tr("Serve the Model Context Protocol on stdin and stdout"),
         .needs = Command::Needs::Nothing,
         .takeOver = &Terminal::serveMcp},
    };
}

} // namespace petyard
