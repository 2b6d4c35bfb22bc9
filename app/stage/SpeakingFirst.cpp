#include "stage/SpeakingFirst.h"

#include "home/chat/Remarks.h"
#include "home/yard/SurpriseCommands.h"
#include "life/Surprises.h"

namespace petyard {
namespace {

constexpr Millis betweenRemarksMs = Millis{40} * 60'000;

} // namespace

SpeakingFirst::SpeakingFirst(Home& home, Stage& stage, bool hasDesktop)
    : m_home(home), m_stage(stage), m_hasDesktop(hasDesktop), m_spokeAt(stage.elapsed())
{
    for (const auto signal :
         {&Stage::minutePassed, &Stage::castChanged, &Stage::yardViewChanged, &Stage::mannersChanged})
        connect(&stage, signal, this, [this] { m_isLookDue = true; });
    connect(&stage, &Stage::castChanged, this, &SpeakingFirst::lookForOccasion);
    connect(&stage, &Stage::yardViewChanged, this, &SpeakingFirst::lookForOccasion);
    connect(&stage, &Stage::stepped, this, &SpeakingFirst::lookForOccasion);
    connect(&stage, &Stage::bubbleDismissed, this, [this](const QString& id, const QString& text) {
        if (text == m_question)
            emit answerWanted(id);
    });
}

QStringList SpeakingFirst::company() const
{
    QStringList ids;
    for (const auto& actor : m_stage.actors()) {
        if (actor->hasArrived() && m_stage.keepsCompany(*actor) && !actor->isLeaving())
            ids.append(actor->id());
    }
    return ids;
}

QStringList SpeakingFirst::yetToMeet() const
{
    const QDate today = greetingDay(m_home.clock().now());
    QStringList ids = company();
    ids.removeIf([&](const QString& id) {
        const Friend* pal = m_home.findFriend(id);
        // A date that is repeated by travelling west is no new day. One well ahead was a wrong clock's.
        return pal == nullptr || (pal->seenOn >= today && today.daysTo(pal->seenOn) <= 2);
    });
    return ids;
}

bool SpeakingFirst::isNewYear() const
{
    constexpr int lateByMinutes = 10;
    const QDateTime now = m_home.clock().now();
    return now.date().dayOfYear() == 1 && now.time() < QTime(0, lateByMinutes) && m_yearSeenIn != now.date().year();
}

bool SpeakingFirst::isRemarkDue() const
{
    return m_home.settings().chatter() == "often" &&
           m_home.agenda().focus.stateAt(m_home.epochNow()) != FocusState::Focus &&
           m_stage.elapsed() - m_spokeAt >= betweenRemarksMs;
}

void SpeakingFirst::lookForOccasion()
{
    const auto isCompany = [this](const auto& actor) { return actor->hasArrived() && m_stage.keepsCompany(*actor); };
    if (!m_isLookDue || m_isQueued || std::ranges::none_of(m_stage.actors(), isCompany))
        return;
    m_isLookDue = false;
    // Queued, since saving may change the cast in mid-tick; and only with cause, since queueing is a wake-up.
    m_isQueued = !yetToMeet().isEmpty() || isNewYear() || isRemarkDue() ||
                 isSurpriseDue(m_home.keepsakes(), m_home.clock().now().date());
    if (m_isQueued)
        QMetaObject::invokeMethod(this, &SpeakingFirst::speak, Qt::QueuedConnection);
}

void SpeakingFirst::speak()
{
    m_isQueued = false;
    const QStringList ids = company();
    const QDate today = greetingDay(m_home.clock().now());
    // What cannot be saved is tried again in a minute, and is no reason to trouble the user each time.
    if (ids.isEmpty() || !perform({&m_home}, BringSurprise{}))
        return;
    const Result<MeetFriends::Greeting> met =
        perform({&m_home}, MeetFriends{yetToMeet(), m_hasDesktop, m_greetedOn == today});
    MeetFriends::Greeting greeting = met ? *met : MeetFriends::Greeting();
    m_greetedOn = greeting.text.isEmpty() ? m_greetedOn : today;
    const Friend* anyone = m_home.findFriend(ids[QRandomGenerator::global()->bounded(ids.size())]);
    if (anyone != nullptr && isNewYear()) {
        m_yearSeenIn = m_home.clock().now().date().year();
        if (m_home.settings().chatter() != "off")
            greeting = {anyone->id, remarkOn(m_home, *anyone, "midnight"), true};
    } else if (anyone != nullptr && greeting.text.isEmpty() && isRemarkDue()) {
        greeting = {anyone->id, remarkOn(m_home, *anyone, "any")};
    }
    if (greeting.text.isEmpty())
        return;
    m_spokeAt = m_stage.elapsed();
    m_question = greeting.asks ? greeting.text : QString();
    for (const QString& id : greeting.isGlad ? ids : QStringList())
        m_stage.rejoice(id);
    m_stage.say(greeting.friendId, greeting.text);
}

} // namespace petyard
