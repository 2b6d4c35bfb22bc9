#include "stage/DayKeeper.h"

#include "core/Durations.h"
#include "home/agenda/AgendaCommands.h"
#include "home/screen/ScreenCommands.h"

namespace petyard {
namespace {

constexpr qsizetype mostBrought = 20;

QString breakCall()
{
    return Text::tr("Well done! Time for a break.");
}

} // namespace

DayKeeper::DayKeeper(Home& home, Stage& stage) : m_home(home), m_stage(stage)
{
    const auto lookNow = [this] {
        m_nextLook = 0;
        watchTime();
    };
    connect(&home, &Home::agendaChanged, this, lookNow);
    connect(&home, &Home::settingsChanged, this, lookNow);
    connect(&stage, &Stage::castChanged, this, lookNow);
    connect(&stage, &Stage::yardViewChanged, this, lookNow);
    connect(&stage, &Stage::minutePassed, this, [this] { plan(true); });
    connect(&stage, &Stage::stepped, this, &DayKeeper::watchTime);
}

void DayKeeper::acknowledge()
{
    if (!std::exchange(m_brought, {}).isEmpty())
        emit changed();
}

void DayKeeper::setWindowOpen(bool isOpen)
{
    m_isWindowOpen = isOpen;
    m_nextLook = 0;
    watchTime();
}

void DayKeeper::plan(bool retries)
{
    const Agenda& agenda = m_home.agenda();
    QList<Millis> times;
    if (m_focus != FocusState::Off)
        times.append(m_focus == FocusState::Focus ? agenda.focus.focusEnds : agenda.focus.breakEnds);
    for (const Reminder& reminder : agenda.reminders)
        times.append(reminder.due);
    if (const std::optional<QDateTime> until = m_home.settings().hiddenUntil())
        times.append(until->toMSecsSinceEpoch());
    const Millis now = m_home.epochNow();
    m_nextLook = never;
    for (const Millis time : std::as_const(times)) {
        if (retries || time > m_lookedAt)
            m_nextLook = std::min(m_nextLook, m_stage.elapsed() + time - now);
    }
}

void DayKeeper::watchTime()
{
    // A fullscreen window has come or gone.
    const bool isCompanionStale =
        (m_focus != FocusState::Off || !m_brought.isEmpty() || !m_unseen.isEmpty()) && chooseCompanion() != m_companion;
    if (m_stage.elapsed() < m_nextLook && !isCompanionStale)
        return m_stage.wakeAt(m_nextLook);
    // Queued, since saving may change the cast in mid-tick.
    if (!std::exchange(m_isQueued, true))
        QMetaObject::invokeMethod(this, &DayKeeper::catchUp, Qt::QueuedConnection);
}

void DayKeeper::catchUp()
{
    m_lookedAt = m_home.epochNow();
    if (const std::optional<QDateTime> until = m_home.settings().hiddenUntil(); until && *until <= m_home.clock().now())
        performUnasked(m_home, HideFriends{false});
    const auto before = std::tuple(m_companion, m_focus);
    m_companion = chooseCompanion();
    followFocus();
    QStringList due;
    for (const Reminder& reminder : m_home.agenda().reminders) {
        if (reminder.due <= m_home.epochNow())
            due.append(reminder.text);
    }
    const bool canShow = m_isWindowOpen || !m_companion.isEmpty();
    const QString waiting = canShow ? QString() : due.join('\n');
    if (std::exchange(m_unseen, waiting) != waiting && !waiting.isEmpty())
        emit unseen(waiting);
    if (canShow && !due.isEmpty())
        bringDue(true);
    if (before != std::tuple(m_companion, m_focus))
        emit changed();
    plan(false);
    m_isQueued = false;
    watchTime();
}

void DayKeeper::followFocus()
{
    const FocusState state = m_home.agenda().focus.stateAt(m_home.epochNow());
    const FocusState before = std::exchange(m_focus, state);
    if (state == before)
        return;
    m_brought.removeAll(breakCall());
    if (state == FocusState::Break)
        bring(breakCall());
    else if (state == FocusState::Focus)
        m_stage.say(m_companion, tr("Let's get to work. I will call you at %1.")
                                     .arg(timeForReading(m_home.agenda().focus.focusEnds, m_home.clock().now())));
    else if (before == FocusState::Break && m_home.agenda().focus != FocusTimer())
        m_stage.say(m_companion, tr("The break is over. Ready when you are."));
}

void DayKeeper::bringDue(bool isAnnounced)
{
    const Millis now = m_home.epochNow();
    for (const Reminder& reminder : performUnasked(m_home, TakeDueReminders{}).value_or(QList<Reminder>())) {
        const bool wasMissed = reminder.every == 0 && now - reminder.due > 2 * oneMinute;
        if (isAnnounced)
            bring(wasMissed
                      ? tr("%1 (due at %2)").arg(reminder.text, timeForReading(reminder.due, m_home.clock().now()))
                      : reminder.text);
    }
}

void DayKeeper::bring(const QString& text)
{
    m_brought.removeAll(text);
    m_brought = m_brought.mid(m_brought.size() - mostBrought + 1) << text;
    m_stage.say(m_companion, {});
    // One who has been told to stay shows it from there.
    if (!m_home.settings().isQuiet())
        std::ignore = m_stage.act(m_companion, "come");
    emit changed();
    emit called(text);
}

QString DayKeeper::chooseCompanion() const
{
    const Actor* best = nullptr;
    const auto worth = [this](const Actor& actor) {
        return std::pair(actor.place() == Place::Desktop, actor.id() == m_companion);
    };
    for (const auto& actor : m_stage.actors()) {
        const bool isThere = actor->hasArrived() && !actor->isLeaving() && m_stage.isInSight(*actor) &&
                             (actor->appears() == Appearance::Always || actor->place() == Place::Yard);
        if (isThere && (best == nullptr || worth(*actor) > worth(*best)))
            best = actor.get();
    }
    return best != nullptr ? best->id() : QString();
}

} // namespace petyard
