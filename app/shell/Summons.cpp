#include "shell/Summons.h"

#include "agents/Dialect.h"
#include "home/Lookup.h"
#include "home/agents/SessionCommands.h"

namespace petyard {
namespace {

constexpr auto reminderSubject = "reminder";
constexpr auto unseenSubject = "unseen";

QString subjectOf(const Run& run)
{
    return "run " + run.friendId + (run.agent ? nameOf(*run.agent) : QString()) + ' ' + run.session;
}

bool isNews(const Run& run)
{
    return run.activity != Activity::Idle && run.activity != Activity::Working;
}

} // namespace

Summons::Summons(App& app, DayKeeper& day, Soundtrack& soundtrack) : m_app(app), m_day(day), m_soundtrack(soundtrack)
{
    connect(&app.home().runs(), &Runs::turned, this, &Summons::announce);
    connect(&app.home().runs(), &Runs::changed, this, &Summons::withdrawStale);
    connect(&day, &DayKeeper::called, this, [this](const QString& text) {
        m_soundtrack.chime(true);
        if (m_app.home().settings().isOn("notify"))
            m_notifier.show(reminderSubject, text, {});
    });
    // Whatever `notify` says: the user has asked for this reminder, and nothing else can show it.
    connect(&day, &DayKeeper::unseen, this, [this](const QString& text) {
        m_notifier.show(unseenSubject, Text::tr("Reminder"), text, [this] { m_day.noteShownElsewhere(); });
    });
    connect(&app.stage(), &Stage::bubbleDismissed, this, &Summons::answerBubble, Qt::QueuedConnection);
    connect(&m_notifier, &Notifier::clicked, this, &Summons::answerNotification);
}

void Summons::announce(const Run& run)
{
    const Settings& settings = m_app.home().settings();
    const bool isWaiting = run.activity == Activity::Waiting;
    if (!settings.isOn("notify") || !isNews(run) || (settings.isQuiet() && !isWaiting))
        return;
    m_notifier.show(subjectOf(run), lineAbout(run), run.agent ? titleOf(*run.agent) : QString());
    m_soundtrack.chime(run.activity != Activity::Done);
}

void Summons::withdrawStale()
{
    QStringList stale = m_notifier.subjects();
    for (const Run& run : m_app.home().runs().all())
        stale.removeAll(isNews(run) ? subjectOf(run) : QString());
    for (const QString& subject : std::as_const(stale)) {
        if (subject != reminderSubject && subject != unseenSubject)
            m_notifier.withdraw(subject);
    }
}

void Summons::answerBubble(const QString& friendId, const QString& text)
{
    const Actor* actor = m_app.stage().actor(friendId);
    const Friend* pal = m_app.home().findFriend(friendId);
    if (actor == nullptr || pal == nullptr || text != actor->duty().note)
        return;
    const Run run = mostUrgentFirst(runsOf(m_app.home(), *pal)).value(0);
    const bool wasReminder = friendId == m_day.companion() && !m_day.brought().isEmpty();
    if (wasReminder)
        m_day.acknowledge();
    if (run.origin.ancestry.isEmpty() || (wasReminder && run.activity != Activity::Waiting))
        return;
    if (const Result<Run> raised = perform(m_app.context(), JumpToSession{run.session}); !raised)
        m_app.stage().say(friendId, raised.error().message);
}

void Summons::answerNotification(const QString& subject)
{
    if (subject == reminderSubject)
        return m_day.acknowledge();
    for (const Run& run : QList(m_app.home().runs().all())) {
        if (subjectOf(run) == subject)
            m_app.attempt(JumpToSession{run.session});
    }
}

} // namespace petyard
