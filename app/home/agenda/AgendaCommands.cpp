#include "home/agenda/AgendaCommands.h"

#include "core/Durations.h"

#include <QJsonArray>

namespace petyard {
namespace {

constexpr int longestFocusMinutes = 480;

QString isoTime(Millis sinceEpoch)
{
    return QDateTime::fromMSecsSinceEpoch(sinceEpoch).toUTC().toString(Qt::ISODate);
}

QString readableTime(const QJsonValue& iso)
{
    return timeForReading(QDateTime::fromString(iso.toString(), Qt::ISODate).toMSecsSinceEpoch(),
                          QDateTime::currentDateTime());
}

QJsonObject reportReminder(const Reminder& reminder)
{
    return {{"id", QString::number(reminder.id)},
            {"text", reminder.text},
            {"due", isoTime(reminder.due)},
            {"every", reminder.every > 0 ? spelledDuration(reminder.every) : QJsonValue()}};
}

QString remindersSummary(const QJsonValue& value)
{
    const QJsonArray reminders = value.isArray() ? value.toArray() : QJsonArray{value};
    QList<QStringList> rows;
    for (const QJsonValue each : reminders) {
        rows.append({wordOf(each["id"]), readableTime(each["due"]),
                     each["every"].isNull() ? Text::tr("once") : Text::tr("every %1").arg(wordOf(each["every"])),
                     wordOf(each["text"])});
    }
    return rows.isEmpty() ? Text::tr("There are none yet.\n") : tableOf(rows);
}

void runRemind(const Call& call)
{
    const QString action = call.request.arguments.value(0, "list").toLower();
    const AddReminder add{call.text(1), call.option("in"), call.option("at"), call.option("every")};
    if (action != "list" && call.text(1).isEmpty())
        return call.reply(Reply::wrongUsage(Text::tr("An argument is missing.")));
    if (action == "add" && (add.in ? add.at.has_value() : !add.at && !add.every))
        return call.reply(
            Reply::wrongUsage(Text::tr("Say when: --in 20m or --at 17:30, or --every 1h, also with either.")));
    if (action == "add")
        return call.answer(add, reportReminder);
    if (action == "remove")
        return call.answer(RemoveReminder{call.text(1).toLongLong()}, reportReminder);
    QJsonArray list;
    for (const Reminder& reminder : call.home->agenda().reminders)
        list.append(reportReminder(reminder));
    call.reply(Reply::success(list));
}

QJsonObject reportFocus(const Home& home)
{
    const FocusTimer& focus = home.agenda().focus;
    const Millis now = home.epochNow();
    const FocusState state = focus.stateAt(now);
    return {{"state", nameOf(state)}, {"endsAt", state == FocusState::Off ? QJsonValue() : isoTime(focus.endAt(now))}};
}

QString focusSummary(const QJsonValue& focus)
{
    if (focus["endsAt"].isNull())
        return Text::tr("The focus timer is off.") + '\n';
    return (focus["state"] == "focus" ? Text::tr("Focus until %1") : Text::tr("Break until %1"))
               .arg(readableTime(focus["endsAt"])) +
           '\n';
}

void runFocus(const Call& call)
{
    if (call.word(0).isEmpty())
        return call.reply(Reply::success(reportFocus(*call.home)));
    SetFocus request;
    if (sameWords(call.word(0), "start")) {
        const QString typed = call.request.arguments.value(1, QString::number(SetFocus::usualMinutes));
        const Result<Millis> spelled = parseDuration(typed);
        request.minutes = spelled ? static_cast<int>(*spelled / oneMinute) : typed.toInt();
    }
    call.answer(request, [home = call.home](Done) { return reportFocus(*home); });
}

Millis nextAfter(const Reminder& reminder, const QDateTime& now)
{
    const Millis missed = (now.toMSecsSinceEpoch() - reminder.due) / reminder.every;
    if (reminder.every % oneDay != 0)
        return reminder.due + (missed + 1) * reminder.every;
    // By the calendar, so that it keeps its hour when the clocks change.
    const QDateTime due = now.addMSecs(reminder.due - now.toMSecsSinceEpoch());
    Millis periods = std::max<Millis>(missed, 1);
    while (due.addDays(periods * reminder.every / oneDay) <= now)
        ++periods;
    return due.addDays(periods * reminder.every / oneDay).toMSecsSinceEpoch();
}

} // namespace

Result<Reminder> AddReminder::run(const Context& context) const
{
    Home& home = *context.home;
    Agenda agenda = home.agenda();
    Reminder added{1, visibleLine(text)};
    if (added.text.isEmpty())
        return Error{Text::tr("A reminder needs some words.")};
    if (characterCount(added.text) > Reminder::longestText)
        return Error{Text::tr("That is over the limit of %1 characters.").arg(Reminder::longestText)};
    if (agenda.reminders.size() >= Reminder::most)
        return Error{Text::tr("There are %1 reminders already. Remove one first.").arg(Reminder::most)};
    const Result<Millis> period = every ? parseDuration(*every) : 0;
    const Result<Millis> wait = in ? parseDuration(*in) : period;
    if (!period || !wait)
        return period ? wait.error() : period.error();
    const QDateTime now = home.clock().now();
    const Result<QDateTime> due = at ? parseNextTime(*at, now) : now.addMSecs(*wait);
    if (!due)
        return due.error();
    added.due = due->toMSecsSinceEpoch();
    added.every = *period;
    for (const Reminder& other : std::as_const(agenda.reminders))
        added.id = std::max(added.id, other.id + 1);
    agenda.reminders.append(added);
    const Status saved = home.save(agenda);
    return saved ? Result<Reminder>(added) : saved.error();
}

Result<Reminder> RemoveReminder::run(const Context& context) const
{
    Agenda agenda = context.home->agenda();
    const auto found = std::ranges::find(agenda.reminders, id, &Reminder::id);
    if (found == agenda.reminders.end())
        return Error{Text::tr("There is no such reminder. \"petyard remind list\" lists them.")};
    const Reminder removed = agenda.reminders.takeAt(found - agenda.reminders.begin());
    const Status saved = context.home->save(agenda);
    return saved ? Result<Reminder>(removed) : saved.error();
}

Result<QList<Reminder>> TakeDueReminders::run(const Context& context) const
{
    const QDateTime now = context.home->clock().now();
    Agenda agenda = context.home->agenda();
    QList<Reminder> taken;
    for (Reminder reminder : std::exchange(agenda.reminders, {})) {
        if (reminder.due <= now.toMSecsSinceEpoch()) {
            taken.append(reminder);
            if (reminder.every <= 0)
                continue;
            reminder.due = nextAfter(reminder, now);
        }
        agenda.reminders.append(reminder);
    }
    const Status saved = taken.isEmpty() ? Done{} : context.home->save(agenda);
    return saved ? Result<QList<Reminder>>(taken) : saved.error();
}

Status SetFocus::run(const Context& context) const
{
    Agenda agenda = context.home->agenda();
    agenda.focus = {};
    if (minutes) {
        if (*minutes < 1 || *minutes > longestFocusMinutes)
            return Error{Text::tr("A focus lasts a whole number of minutes, from 1 to %1.").arg(longestFocusMinutes)};
        agenda.focus.focusEnds = context.home->epochNow() + *minutes * oneMinute;
        agenda.focus.breakEnds = agenda.focus.focusEnds + std::clamp(*minutes / 5, 1, 15) * oneMinute;
    }
    return context.home->save(agenda);
}

QList<Command> agendaCommands()
{
    using namespace takes;
    return {
        {.verb = "focus",
         .parameters = {optional(oneOf({"start", "stop"})), optional(word("MINUTES"))},
         .summary = Text::tr("Have a friend work beside you, and call the break"),
         .run = runFocus,
         .prose = focusSummary},
        {.verb = "remind",
         .parameters = {optional(oneOf({"add", "list", "remove"})), optional(many(word("TEXT"))),
                        option("in", "DURATION"), option("at", "TIME"), option("every", "DURATION")},
         .summary = Text::tr("Have a friend bring you a reminder; remove takes its id"),
         .run = runRemind,
         .prose = remindersSummary},
    };
}

} // namespace petyard
