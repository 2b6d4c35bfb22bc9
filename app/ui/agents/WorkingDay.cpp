#include "ui/agents/WorkingDay.h"

#include "agents/Bulletin.h"
#include "agents/Dialect.h"
#include "core/Durations.h"
#include "home/agenda/AgendaCommands.h"
#include "home/agents/SessionCommands.h"
#include "home/screen/ScreenCommands.h"

namespace petyard {

WorkingDay::WorkingDay(const Context& context, DayKeeper& keeper)
    : m_context(context), m_home(*context.home), m_keeper(keeper)
{
    connect(&m_home.runs(), &Runs::changed, this, &WorkingDay::refresh);
    connect(&m_home, &Home::agendaChanged, this, &WorkingDay::refresh);
    connect(&m_home, &Home::languageChanged, this, &WorkingDay::refresh);
    connect(&keeper, &DayKeeper::changed, this, &WorkingDay::refresh);
    refresh();
}

template <typename Typed>
bool WorkingDay::attempt(const Typed& request)
{
    const auto answer = perform(m_context, request);
    if (!answer)
        emit refused(answer.error().message);
    return static_cast<bool>(answer);
}

QString WorkingDay::focusUntil() const
{
    return timeForReading(m_home.agenda().focus.endAt(m_home.epochNow()), m_home.clock().now());
}

void WorkingDay::refresh()
{
    QList<QVariantMap> rows;
    for (const Run& run : mostUrgentFirst(m_home.runs().all())) {
        const QString agent = run.agent ? titleOf(*run.agent) : QString();
        rows.append({{"key", agent + run.friendId + ' ' + run.session},
                     {"session", run.session},
                     {"name", nameInList(run)},
                     {"agent", agent},
                     {"status", nameOf(run.activity)},
                     {"age", roughDuration(m_home.clock().elapsed() - run.since)}});
    }
    m_sessions.setRows(std::exchange(rows, {}));
    for (const Reminder& reminder : m_home.agenda().reminders) {
        const QString due = timeForReading(reminder.due, m_home.clock().now());
        rows.append(
            {{"key", QString::number(reminder.id)},
             {"words", reminder.text},
             {"when", reminder.every > 0 ? tr("%1, then every %2").arg(due, roughDuration(reminder.every)) : due}});
    }
    m_reminders.setRows(rows);
    m_call = (m_keeper.brought() + Bulletin::of(m_home.runs().all(), true).lines).join(" · ");
    emit changed();
}

void WorkingDay::answerCall()
{
    if (m_keeper.brought().isEmpty())
        attempt(JumpToSession{});
    else
        m_keeper.acknowledge();
}

void WorkingDay::jump(const QString& session)
{
    attempt(JumpToSession{session});
}

void WorkingDay::startFocus(int minutes)
{
    attempt(SetFocus{minutes});
}

void WorkingDay::stopFocus()
{
    attempt(SetFocus{});
}

bool WorkingDay::addReminder(const QString& text, const QString& kind, const QString& when)
{
    const auto given = [&](const char* wanted) { return kind == wanted ? std::optional(when) : std::nullopt; };
    return attempt(AddReminder{text, given("in"), given("at"), given("every")});
}

void WorkingDay::removeReminder(const QString& id)
{
    attempt(RemoveReminder{id.toLongLong()});
}

void WorkingDay::hideForAnHour()
{
    attempt(HideFriends{true, oneHour});
}

void WorkingDay::openPage()
{
    if (attempt(OpenWindow{Mode::Yard}))
        emit pageRequested();
}

} // namespace petyard
