#include "home/screen/ScreenCommands.h"

#include "core/ClipNames.h"
#include "core/Durations.h"
#include "core/Text.h"
#include "home/Lookup.h"

#include <QJsonArray>

namespace petyard {
namespace {

constexpr int longestSaying = 2000;

Result<Showing> showingOf(const Context& context, const std::optional<QString>& who)
{
    const Result<Friend> pal = context.app != nullptr ? addressee(*context.home, who) : notRunning();
    if (!pal)
        return pal.error();
    return Showing{*pal, context.app->shows(pal->id)};
}

QJsonObject reportAct(const Act::Answer& answer)
{
    QJsonObject report = reportShowing(answer.showing);
    report["clip"] = answer.clip;
    return report;
}

void runHide(const Call& call)
{
    const std::optional<QString> typed = call.option("for");
    if (!typed)
        return call.answer(HideFriends{});
    const Result<Millis> duration = parseDuration(*typed);
    duration ? call.answer(HideFriends{true, *duration}) : call.reply(Reply::refusal(duration.error()));
}

QString desktopSummary(const QJsonValue& report)
{
    QString text = Text::tr("Back end: %1\n").arg(wordOf(report["backEnd"]));
    for (const QString& limit : report["limits"].toVariant().toStringList())
        text += limit + '\n';
    if (report["hidden"].toBool())
        text += Text::tr("Friends are hidden. \"petyard show\" brings them back.\n");
    QList<QStringList> rows{{Text::tr("NAME"), "X", "Y", Text::tr("DOING")}};
    const QJsonArray friends = report["friends"].toArray();
    for (const QJsonValue pal : friends) {
        rows.append({wordOf(pal["name"]), wordOf(pal["x"]), wordOf(pal["y"]),
                     pal["visible"].toBool() ? wordOf(pal["doing"]) : Text::tr("out of sight")});
    }
    text += friends.isEmpty() ? Text::tr("Nobody is on the desktop.\n") : tableOf(rows);
    QList<QStringList> toyRows{{Text::tr("TOY"), "X", "Y", Text::tr("PLACE")}};
    const QJsonArray toys = report["toys"].toArray();
    for (const QJsonValue toy : toys)
        toyRows.append({wordOf(toy["kind"]), wordOf(toy["x"]), wordOf(toy["y"]), wordOf(toy["place"])});
    return toys.isEmpty() ? text : text + tableOf(toyRows);
}

} // namespace

QJsonObject reportShowing(const Showing& showing)
{
    return {{"friend", showing.pal.id}, {"name", showing.pal.name}, {"shown", showing.isShown}};
}

QString showingProse(const QJsonValue& value)
{
    return value["shown"].toBool() ? QString()
                                   : Text::tr("%1 is out of sight, so nothing showed.\n").arg(wordOf(value["name"]));
}

Error notRunning()
{
    return {Text::tr("Petyard is not running.")};
}

Status OpenWindow::run(const Context& context) const
{
    if (context.app == nullptr)
        return notRunning();
    context.app->open(mode);
    return Done{};
}

Status QuitApp::run(const Context& context) const
{
    if (context.app != nullptr)
        context.app->quit();
    return Done{};
}

Status HideFriends::run(const Context& context) const
{
    Settings settings = context.home->settings();
    Status changed = settings.set("hidden", hidden ? "true" : "false");
    if (changed && duration)
        changed =
            settings.set("hiddenUntil", context.home->clock().now().addMSecs(*duration).toUTC().toString(Qt::ISODate));
    return changed ? context.home->save(settings) : changed;
}

Status RecallFriends::run(const Context& context) const
{
    if (context.app == nullptr)
        return notRunning();
    Status shown = HideFriends{false}.run(context);
    if (shown)
        context.app->recall();
    return shown;
}

Result<Showing> Say::run(const Context& context) const
{
    const QString line = singleLine(text);
    if (line.isEmpty())
        return Error{Text::tr("There is nothing to say.")};
    if (characterCount(line) > longestSaying)
        return Error{Text::tr("That is over the limit of %1 characters.").arg(longestSaying)};
    Result<Showing> showing = showingOf(context, who);
    if (showing)
        context.app->say(showing->pal.id, line);
    // Asked again, since a friend who was indoors has come out for it.
    return showing ? showingOf(context, showing->pal.id) : showing;
}

Result<Showing> React::run(const Context& context) const
{
    Result<Showing> showing = showingOf(context, who);
    if (showing)
        context.app->react(showing->pal.id, clip);
    return showing ? showingOf(context, showing->pal.id) : showing;
}

void Act::run(const Context& context, const Then<Answer>& then) const
{
    const Result<Showing> showing = showingOf(context, who);
    if (const Result<Attire> attire = showing ? context.home->attire(showing->pal) : showing.error(); !attire)
        return then(showing ? Error{Text::tr("%1 is parked. %2").arg(showing->pal.name, attire.error().message)}
                            : attire.error());
    context.app->act(showing->pal.id, action.trimmed(),
                     [app = context.app, pal = showing->pal, then](const Result<QString>& clip) {
                         then(clip ? Result<Answer>(Answer{{pal, app->shows(pal.id)}, *clip}) : clip.error());
                     });
}

QList<Command> screenCommands()
{
    using namespace takes;
    return {
        {.verb = "open",
         .parameters = {optional(oneOf(namesOf<Mode>()))},
         .summary = Text::tr("Run the app in that mode, or switch the running one"),
         .needs = Command::Needs::Window,
         .run = [](const Call& call) { call.answer(OpenWindow{fromName<Mode>(call.word(0))}); }},
        {.verb = "quit",
         .summary = Text::tr("Stop the running app"),
         .needs = Command::Needs::App,
         .run = [](const Call& call) { call.answer(QuitApp{}); },
         .endsApp = true},
        {.verb = "hide",
         .parameters = {option("for", "DURATION")},
         .summary = Text::tr("Hide the friends on the desktop"),
         .run = runHide},
        {.verb = "show",
         .summary = Text::tr("Show them again"),
         .run = [](const Call& call) { call.answer(HideFriends{false}); }},
        {.verb = "recall",
         .summary = Text::tr("Bring them to the pointer's screen"),
         .needs = Command::Needs::App,
         .run = [](const Call& call) { call.answer(RecallFriends{}); }},
        {.verb = "where",
         .summary = Text::tr("Say where they are, and what this desktop allows"),
         .needs = Command::Needs::App,
         .run =
             [](const Call& call) {
                 call.reply(call.app != nullptr ? Reply::success(call.app->whereabouts())
                                                : Reply::refusal(notRunning()));
             },
         .prose = desktopSummary},
        {.verb = "say",
         .parameters = {many(word("TEXT")), option("friend", "FRIEND")},
         .summary = Text::tr("Have a friend say something in a bubble"),
         .needs = Command::Needs::App,
         .run =
             [](const Call& call) {
                 call.answer(Say{call.text(0), call.option("friend")}, reportShowing);
             },
         .prose = showingProse},
        {.verb = "react",
         .parameters = {oneOf({"wave", "jump"}), option("friend", "FRIEND")},
         .summary = Text::tr("Have a friend wave or jump"),
         .needs = Command::Needs::App,
         .run =
             [](const Call& call) {
                 const QString clip = sameWords(call.word(0), "jump") ? clips::jumping : clips::waving;
                 call.answer(React{clip, call.option("friend")}, reportShowing);
             },
         .prose = showingProse},
        {.verb = "act",
         .parameters = {word("FRIEND"), word("ACTION")},
         .summary = Text::tr("Have a friend sit, lie, sleep, dance, climb, come, or do a trick"),
         .needs = Command::Needs::App,
         .run =
             [](const Call& call) {
                 call.answer(Act{call.word(0), call.word(1)}, reportAct);
             },
         .prose = showingProse},
    };
}

} // namespace petyard
