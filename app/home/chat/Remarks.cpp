#include "home/chat/Remarks.h"

#include "home/chat/Conversations.h"
#include "store/ChatTables.h"
#include "store/FriendTable.h"
#include "store/MemoryTable.h"

namespace petyard {
namespace {

/// A weekend is no absence.
constexpr int shortestAbsenceDays = 4;
/// Longer than any festival lasts.
constexpr int festivalDays = 60;

/// What seeing the user today is to one friend.
struct Meeting {
    enum class Occasion { First, Birthday, Return, Festival, Day };

    Friend pal;
    Occasion occasion = Occasion::Day;
    QList<Memory> news;
};

Meeting meetingOf(const Home& home, const Friend& pal, const QList<Memory>& memories)
{
    const QDateTime now = home.clock().now();
    const auto latest = [&memories](MemoryKind kind) {
        const auto found = std::ranges::find(memories, kind, &Memory::kind);
        return found != memories.end() ? *found : Memory();
    };
    Meeting meeting{pal, Meeting::Occasion::Day, {}};
    const auto note = [&](MemoryKind kind, const QString& what, Meeting::Occasion occasion) {
        meeting.news.append({kind, what, home.epochNow()});
        meeting.occasion = std::min(meeting.occasion, occasion);
    };
    note(MemoryKind::Days, QString::number(latest(MemoryKind::Days).what.toInt() + 1),
         pal.seenOn.isValid() ? Meeting::Occasion::Day : Meeting::Occasion::First);
    if (const qint64 away = pal.seenOn.daysTo(greetingDay(now)); away >= shortestAbsenceDays)
        note(MemoryKind::Absence, QString::number(away), Meeting::Occasion::Return);
    const Memory shared = latest(MemoryKind::Festival);
    if (const std::optional<Festival> festival = home.scenery().festival;
        festival &&
        (shared.what != nameOf(*festival) || QDateTime::fromMSecsSinceEpoch(shared.at).daysTo(now) > festivalDays))
        note(MemoryKind::Festival, nameOf(*festival), Meeting::Occasion::Festival);
    // The 29th of February is kept on the 28th.
    const QDate birthday = QDate::fromString("2000-" + latest(MemoryKind::Birthday).what, Qt::ISODate);
    if (birthday.addYears(now.date().year() - 2000) == now.date())
        meeting.occasion = std::min(meeting.occasion, Meeting::Occasion::Birthday);
    meeting.pal.seenOn = greetingDay(now);
    return meeting;
}

QStringList topicsOf(const Meeting& meeting, const Speaker& speaker, bool showsTheWay)
{
    if (meeting.occasion == Meeting::Occasion::First) {
        QStringList topics{"who-are-you"};
        if (showsTheWay)
            topics.append("way-out");
        if (speaker.pal.callMe.isEmpty() && speaker.facts["you"].isEmpty())
            topics.append("ask-name");
        return topics;
    }
    const QStringList byOccasion{"happy-birthday", "welcome-back", "festival-begins",
                                 speaker.now.time().hour() < 12 ? "morning" : "greeting"};
    QStringList topics{byOccasion.at(static_cast<int>(meeting.occasion) - 1)};
    if (!speaker.news.isEmpty())
        topics.append("news");
    return topics;
}

} // namespace

QString remarkOn(Home& home, const Friend& pal, const QString& topic)
{
    return scriptedLines(home, speakerFor(home, pal), {topic}).message.text;
}

QDate greetingDay(const QDateTime& now)
{
    constexpr int firstHour = 5;
    return now.date().addDays(now.time().hour() < firstHour ? -1 : 0);
}

Result<MeetFriends::Greeting> MeetFriends::run(const Context& context) const
{
    Home& home = *context.home;
    QList<Meeting> meetings;
    for (const QString& id : friendIds) {
        const Result<QList<Memory>> memories = loadMemories(home.database(), id);
        if (!memories)
            return memories.error();
        if (const Friend* pal = home.findFriend(id))
            meetings.append(meetingOf(home, *pal, *memories));
    }
    if (meetings.isEmpty())
        return Greeting();
    // They take turns, but for whoever has an occasion.
    std::rotate(meetings.begin(), meetings.begin() + home.clock().now().date().toJulianDay() % meetings.size(),
                meetings.end());
    const Meeting& first = *std::ranges::min_element(meetings, {}, &Meeting::occasion);
    const bool showsTheWay = hasDesktop && home.friends().size() == 1 && first.pal.place == Place::Yard;
    const Speaker speaker = speakerFor(home, first.pal, {}, first.news);
    const QStringList topics = topicsOf(first, speaker, showsTheWay);
    const bool speaks = home.settings().chatter() != "off" &&
                        (!isGreeted || first.occasion == Meeting::Occasion::First) &&
                        !home.conversations().talkOf(first.pal.id);
    const Utterance said = speaks ? scriptedLines(home, speaker, topics) : Utterance();

    const bool keep = home.settings().keepsHistory();
    const auto save = [&](Database& database) {
        Status status = said.lines.isEmpty() ? Done{} : addMessages(database, first.pal.id, {said.message}, keep);
        status = status ? noteLinesSaid(database, first.pal.id, said.lines, home.epochNow()) : status;
        for (const Meeting& meeting : std::as_const(meetings)) {
            status = status ? saveFriend(database, meeting.pal) : status;
            for (const Memory& memory : meeting.news)
                status = status ? addMemory(database, meeting.pal.id, memory, keep) : status;
        }
        return status;
    };
    if (const Status saved = home.commit(save, friendIds); !saved)
        return saved.error();
    home.noteMemoriesChanged();
    emit home.conversations().changed(first.pal.id);
    return Greeting{first.pal.id, said.message.text,
                    first.occasion != Meeting::Occasion::First && first.occasion != Meeting::Occasion::Day,
                    topics.contains("ask-name")};
}

} // namespace petyard
