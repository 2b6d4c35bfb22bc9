// Plays a week of use on a fake clock, with friends on the desktop and in the yard. After each day it prints a
// line of JSON with the memory in use.
#include "support/Yard.h"

#include <QCursor>
#include <QGuiApplication>
#include <QJsonDocument>
#include <QScreen>

using namespace petyard;
using namespace petyard::testing;

namespace {

constexpr int days = 7;
constexpr Millis minute = 60'000;
constexpr int minutesAway = 16 * 60;
constexpr int minutesWithYardClosed = 7 * 60;
constexpr int minutesWithYardOpen = 60;
constexpr int movesPerMinute = 30;
constexpr int eventsPerMinute = 3;
constexpr Millis betweenMoves = 70;

/// The X server's idle time is real time, so the user's comings and goings are played here.
struct User final : Presence {
    std::optional<QPointF> pointer() override { return position; }
    bool isUserAway() override { return away; }

    QPoint position;
    bool away = false;
};

/// The heap and the images. Unlike the PSS, it does not change when other programs map the same libraries.
qint64 anonymousKibibytes()
{
    constexpr QByteArrayView label = "Anonymous:";
    const QByteArray rollup = readBytes("/proc/self/smaps_rollup");
    return rollup.sliced(rollup.indexOf(label) + label.size()).simplified().split(' ').first().toLongLong();
}

class Week {
public:
    Week()
    {
        for (const char* pet : {"daisy", "clover"})
            m_friends.append(m_yard.bringOn(pet)->id());
        for (const char* pet : {"pip", "aria", "tabby"}) {
            m_friends.append(m_yard.bringOn(pet)->id());
            // Small, since the X server has to draw a week of frames.
            command({"set", {m_friends.last(), "place=desktop", "size=64"}, {}});
        }
        // Each tick adds to the wall time, and in a local zone that would take longer than the tick.
        m_yard.clock.wall = m_yard.clock.wall.toUTC();
        m_yard.stage().setPresence(&m_user);
    }

    QJsonObject liveADay()
    {
        m_yard.open(Mode::Desktop);
        m_user.away = true;
        for (int minutes = 0; minutes < minutesAway; ++minutes)
            pass(minute);
        m_user.away = false;
        for (int minutes = 0; minutes < minutesWithYardClosed; ++minutes)
            workAMinute();
        m_yard.open(Mode::Yard);
        for (int minutes = 0; minutes < minutesWithYardOpen; ++minutes)
            workAMinute();
        return {{"day", ++m_day}, {"moves", m_moves}, {"events", m_events}, {"anonymousKiB", anonymousKibibytes()}};
    }

private:
    void workAMinute()
    {
        const QSize screen = QGuiApplication::primaryScreen()->size();
        for (int move = 0; move < movesPerMinute; ++move, ++m_moves) {
            m_user.position = {m_random.bounded(screen.width()), m_random.bounded(screen.height())};
            QCursor::setPos(m_user.position);
            pass(betweenMoves);
        }
        for (int event = 0; event < eventsPerMinute; ++event) {
            sayOrReact();
            pass((minute - movesPerMinute * betweenMoves) / eventsPerMinute);
        }
    }

    void sayOrReact()
    {
        const QJsonObject whom{{"friend", m_friends[m_random.bounded(m_friends.size())]}};
        // No two texts are the same, so that a cache of bubbles would show.
        if (++m_events % 2 == 0)
            command({"say", {QString("Step %1 is done. ").arg(m_events).repeated(1 + m_events % 5)}, whom});
        else
            command({"react", {m_events % 4 == 1 ? "wave" : "jump"}, whom});
        pass(0);
    }

    void command(const Request& request) const
    {
        m_yard.shell->app().start(request, [](const Reply& reply) {
            if (reply.code != Reply::Success)
                qFatal("%s", qPrintable(reply.error));
        });
    }

    /// Every tick is taken, and the yard is painted when its window asks.
    void pass(Millis duration)
    {
        m_yard.wait(duration);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    User m_user;
    Yard m_yard;
    QStringList m_friends;
    QRandomGenerator m_random{1};
    int m_day = 0;
    int m_moves = 0;
    int m_events = 0;
};

} // namespace

int main(int argc, char** argv)
{
    prepareQt();
    const QGuiApplication application(argc, argv);
    Week week;
    for (int day = 0; day < days; ++day)
        QTextStream(stdout) << QJsonDocument(week.liveADay()).toJson(QJsonDocument::Compact) << '\n';
    return 0;
}
