#include "desktop/Outing.h"

#include <QScopeGuard>

using namespace petyard::testing;

namespace {

/// A shell line that reports a request of that session, as its agent's hook would, and then lives on.
QString askingAgent(const QString& session)
{
    const QJsonObject event{
        {"hook_event_name", "PermissionRequest"}, {"session_id", session}, {"cwd", "/work/" + session}};
    return QString("sleep 1; echo '%1' | '%2' hook claude; cat")
        .arg(QJsonDocument(event).toJson(QJsonDocument::Compact), PETYARD_PROGRAM);
}

bool hasSessions(qsizetype count)
{
    return eventually([count] { return runPetyard({"sessions", "--json"}).json().array().size() == count; });
}

bool becomesActive(const QString& title)
{
    return eventually([&title] { return xdotool("getactivewindow getwindowname").trimmed() == title; });
}

} // namespace

/// Help that is never in the way, with the real programs under openbox.
class WorkingDayTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        for (const char* inherited : {"TMUX", "TMUX_PANE", "WINDOWID", "SWAYSOCK"})
            qunsetenv(inherited);
        m_manager = startWindowManager();
    }

    void jumpAndTheBubbleRaiseTheSessionsTerminal()
    {
        Outing outing;
        QCOMPARE(runPetyard({"jump", "--json"}).json()["raised"], false);
        const QString socket = outing.scratch.path("tmux");
        const auto tmux = [&socket](const QStringList& words) {
            return runProgram("tmux", QStringList{"-f", "/dev/null", "-S", socket} + words).out.trimmed();
        };
        const auto endTmux = qScopeGuard([&tmux] { tmux({"kill-server"}); });
        const Background plain("xterm", {"-T", "plain", "-e", "sh", "-c", askingAgent("shop")});
        QVERIFY(hasSessions(1));
        tmux({"new-session", "-d", "-n", "agent", askingAgent("api"), ";", "new-window", "-n", "editor", "cat"});
        QVERIFY(hasSessions(2));
        QVERIFY(runPetyard({"jump", "--session", "api"}).err.contains("no terminal is attached"));
        tmux({"select-window", "-t", "editor"});
        const Background attached("xterm", {"-T", "attached", "-e", "tmux", "-S", socket, "attach"});
        QVERIFY(becomesActive("attached") && eventually([&] { return !tmux({"list-clients"}).isEmpty(); }));

        xdotool("windowminimize " + windowId("plain"));
        xdotool(moveTo(windowRect("Petyard bubble").center()) + "click 1");
        QVERIFY(becomesActive("plain"));
        QCOMPARE(runPetyard({"jump", "--session", "api", "--json"}).json()["raised"], true);
        QVERIFY(becomesActive("attached"));
        QCOMPARE(tmux({"display-message", "-p", "#{window_name}"}), "agent");
    }

    void aShyFriendLetsClicksThroughUntilItIsCalled_data() { addRows({"plain", "picom"}); }
    void aShyFriendLetsClicksThroughUntilItIsCalled()
    {
        Outing outing({"wander=false", "shy=true"});
        const QPoint middle = onScreen().box.center();
        const auto isSolid = [middle] {
            const QImage screen = screenshot();
            return cellOf(screen.pixel(middle)) && cellOf(screen.pixel(middle + QPoint(0, 1)));
        };
        int wobble = 0;
        QVERIFY(eventually([&] {
            xdotool(moveTo(middle + QPoint(++wobble % 2 * 12, 20)));
            return !isSolid();
        }));
        xdotool(moveTo(middle + QPoint(-12, 20)) + "click 1");
        QVERIFY(eventually([&] { return outing.behind.clicks == 1; }));
        QVERIFY(eventually(isSolid));
        xdotool("click 1 mousemove 5 100 sleep 0.5 keydown ctrl " + moveTo(middle) + "sleep 0.3 click 1 keyup ctrl");
        QTest::qWait(300);
        QCOMPARE(outing.behind.clicks, 1);
    }

    void friendsCanStayBehindWindows()
    {
        Outing outing;
        runPetyard({"settings", "layer=below"});
        QVERIFY(eventually([] { return onScreen().box.isEmpty(); }));
        outing.behind.showMinimized();
        QVERIFY(eventually([] { return !onScreen().box.isEmpty(); }));
        outing.behind.showMaximized();
        QVERIFY(eventually([] { return onScreen().box.isEmpty(); }));
        runPetyard({"settings", "layer=above"});
        QVERIFY(eventually([] { return !onScreen().box.isEmpty(); }));
    }

    void friendsMakeWayForTyping()
    {
        const Outing outing;
        Outing::carryTo({500, 800});
        xdotool("mousemove 5 100");
        runPetyard({"settings", "wander=true", "liveliness=calm"});
        QVERIFY(eventually([] {
            xdotool("type --delay 150 hello");
            return Outing::feet().x() > 1280;
        }));
        QVERIFY(outing.behind.typed.startsWith("hello"));
    }

    void notificationsComeAndGoAndStandInForHiddenFriends()
    {
        Outing outing({"wander=false", "notify=true"});
        outing.app.reset();
        Background bus("dbus-daemon", {"--config-file", QFINDTESTDATA("bus.conf"), "--print-address", "--address",
                                       qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS")});
        QVERIFY(bus.waitForReadyRead());
        Background daemon("dunst", {"-config", "/dev/null"});
        const auto shows = [](const char* count) {
            return eventually([count] {
                return runProgram("dunstctl", {"count", "displayed"}).out.trimmed() == count;
            });
        };
        QVERIFY(shows("0"));
        outing.launch();
        QVERIFY(eventually([] { return runPetyard({"sessions"}).code == 0; }));
        runPetyard({"status", "waiting", "--project", "shop"});
        QVERIFY(shows("1"));
        runPetyard({"status", "working"});
        QVERIFY(shows("0"));

        runPetyard({"settings", "notify=false", "hidden=true"});
        runPetyard({"status", "done"});
        runPetyard({"remind", "add", "<i>Tea", "--in", "1s"});
        QVERIFY(shows("1"));
        QVERIFY(eventually([] { return runPetyard({"remind", "list", "--json"}).json().array().isEmpty(); }));
        runProgram("dunstctl", {"close-all"});
        QVERIFY(runProgram("dunstctl", {"history"}).out.contains("&lt;i&gt;Tea"));
    }

private:
    std::unique_ptr<Background> m_manager;
};

QTEST_MAIN(WorkingDayTest)
#include "WorkingDayTest.moc"
