#include "home/agents/SessionCommands.h"

#include "home/Lookup.h"
#include "home/screen/ScreenCommands.h"

#include <QJsonArray>

namespace petyard {
namespace {

void runSessions(const Call& call)
{
    if (call.app == nullptr)
        return call.reply(Reply::refusal(notRunning()));
    const Millis now = call.home->clock().elapsed();
    QJsonArray list;
    for (const Run& run : mostUrgentFirst(call.home->runs().all())) {
        list.append(QJsonObject{{"project", nameInList(run)},
                                {"status", nameOf(run.activity)},
                                {"seconds", (now - run.since) / 1000},
                                {"agent", run.agent ? nameOf(*run.agent) : QJsonValue()},
                                {"session", run.session}});
    }
    call.reply(Reply::success(list));
}

void runJump(const Call& call)
{
    const Result<Run> raised = perform({call.home, call.app}, JumpToSession{call.option("session")});
    if (raised)
        return call.reply(Reply::success(QJsonObject{{"raised", true}, {"session", raised->session}}));
    Reply refusal = Reply::refusal(raised.error());
    refusal.value = QJsonObject{{"raised", false}, {"error", refusal.error}};
    call.reply(refusal);
}

} // namespace

Result<Run> JumpToSession::run(const Context& context) const
{
    if (context.app == nullptr)
        return notRunning();
    QList<Run> runs = mostUrgentFirst(context.home->runs().all());
    runs.removeIf([this](const Run& run) { return session && run.session != *session; });
    if (runs.isEmpty())
        return Error{session ? Text::tr("There is no such session. \"petyard sessions\" lists them.")
                             : Text::tr("No session is running.")};
    const Status raised = context.app->raise(runs.first().origin);
    return raised ? Result<Run>(runs.first()) : raised.error();
}

QList<Command> sessionCommands()
{
    return {
        {.verb = "sessions",
         .summary = Text::tr("List the agents' sessions, the most urgent first"),
         .needs = Command::Needs::App,
         .run = runSessions,
         .prose = listing({"project", "status", "seconds", "agent", "session"})},
        {.verb = "jump",
         .parameters = {takes::option("session", "ID")},
         .summary = Text::tr("Raise the terminal or editor of the most urgent session"),
         .needs = Command::Needs::App,
         .run = runJump,
         .prose = [](const QJsonValue&) { return QString(); }},
    };
}

} // namespace petyard
