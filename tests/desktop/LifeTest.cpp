#include "desktop/Outing.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>
#include <QDBusVirtualObject>

using namespace petyard;
using namespace petyard::testing;

namespace {

enum Entry { Pat, Chat, Edit, Stay, BackToYard, Nap, Dance, Toys, Snacks, WorkingDay, Hide, OpenYard, Quit };

bool standsAt(int y)
{
    return eventually([y] { return Outing::dot()["y"] == y && std::abs(onScreen().box.bottom() - y) <= 2; });
}

bool appears(const QString& title)
{
    return eventually([&title] { return !windowId(title).isEmpty(); });
}

} // namespace

/// What a desktop friend does among real windows, and the ways to reach it.
/// Answers as xdg-desktop-portal 1.16 does for a dark desktop.
class DarkPortal : public QDBusVirtualObject {
public:
    QString introspect(const QString& /*path*/) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& bus) override
    {
        return message.member() == "Read" && message.arguments().value(1) == "color-scheme" &&
               bus.send(message.createReply(QVariant::fromValue(QDBusVariant(QVariant::fromValue(QDBusVariant(1U))))));
    }
};

class LifeTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_windowManager = startWindowManager(); }

    void itRidesATitleBarAndDropsWhenTheWindowGoes_data() { addRows({"x11", "x11 picom"}); }
    void itRidesATitleBarAndDropsWhenTheWindowGoes()
    {
        const Outing outing({"liveliness=calm"});
        Neighbour perch;
        perch.setGeometry(300, 500, 500, 200);
        perch.show();
        QVERIFY(eventually([&perch] { return perch.isActive() && perch.frameMargins().top() > 0; }));
        const QRect frame = perch.frameGeometry();
        Outing::carryTo({550, 200});
        QVERIFY(standsAt(frame.top()));

        // By its title bar, and in the middle of the drag.
        const QPoint before = Outing::feet();
        const QPoint bar = frame.topLeft() + QPoint(100, 10);
        xdotool(moveTo(bar) + "mousedown 1 sleep 0.2" + moveTo(bar + QPoint(30, 0)) + "sleep 0.2" +
                moveTo(bar + QPoint(200, -120)));
        const bool rode = eventually([&] { return Outing::feet() == before + QPoint(200, -120); });
        xdotool("mouseup 1");
        QVERIFY(rode);

        perch.showMinimized();
        QVERIFY(standsAt(900));
        perch.showNormal();
        QVERIFY(eventually([&perch] { return perch.isExposed(); }));
        Outing::carryTo({750, 150});
        QVERIFY(standsAt(frame.top() - 120));
        perch.close();
        QVERIFY(standsAt(900));
    }

    void itStandsOnAPanelAndTheTrayOpensTheYard_data() { addRows({"x11"}); }
    void itStandsOnAPanelAndTheTrayOpensTheYard()
    {
        const Outing outing({"liveliness=calm"});
        QVERIFY(standsAt(900));
        {
            const Background panel(
                "trayer", {"--edge", "bottom", "--align", "left", "--height", "40", "--SetPartialStrut", "true"});
            QVERIFY(standsAt(860));
            // The icon docks a moment after the tray has started.
            QVERIFY(eventually([] {
                xdotool(moveTo({16, 880}) + "click 1 sleep 0.5");
                // Only managed windows are listed, and not the icon, which has the same title.
                return runProgram("wmctrl", {"-l"}).out.contains("Petyard");
            }));
            QCOMPARE(runPetyard({"open", "desktop"}).code, 0);
        }
        QVERIFY(standsAt(900));
    }

    void theMenuReachesEverything_data() { addRows({"x11", "portable"}); }
    void theMenuReachesEverything()
    {
        Outing outing({"wander=false", "tray=false"});
        const auto choose = [](Entry entry) {
            chooseFromMenu(onScreen(windowRect("Petyard friend: Dot")).box.center(), entry);
        };
        const auto saved = [](const char* key) { return runPetyard({"friends", "--json"}).json()[0][key]; };
        choose(Pat);
        QVERIFY(eventually([] { return onScreen().cell.row == 3; }));
        choose(Chat);
        const QRect chat = windowRect("Petyard Chat");
        const QRect body = onScreen().box;
        QVERIFY(!chat.intersects(body) && chat.intersects(body + QMargins(60, 0, 60, 0)));
        xdotool("windowactivate --sync " + windowId("Petyard Chat") + " sleep 0.5 key h i Return");
        QVERIFY(appears("Petyard bubble"));
        xdotool("key Escape");
        QVERIFY(eventually([] { return windowId("Petyard Chat").isEmpty(); }));
        choose(Stay);
        QCOMPARE(saved("stay"), true);
        choose(Stay);
        QCOMPARE(saved("stay"), false);

        // It waits beside the friend for a still pointer, closes once that has left, and has taken no click.
        xdotool(moveTo(onScreen().box.center()) + "click 3 sleep 6");
        QVERIFY(!windowId("Petyard menu").isEmpty() && !windowRect("Petyard menu").intersects(onScreen().box));
        xdotool(moveTo({20, 100}));
        QVERIFY(eventually([] { return windowId("Petyard menu").isEmpty(); }));
        QCOMPARE(outing.behind.clicks, 0);

        choose(Hide);
        QVERIFY(eventually([] { return !onScreen(); }));
        // The way back is the first entry of the hint.
        xdotool(moveTo(windowRect("Petyard menu").topLeft() + QPoint(80, 50)) + "click 1");
        QVERIFY(eventually([] { return bool(onScreen()); }));
        for (const Entry opener : {Edit, OpenYard}) {
            choose(opener);
            QVERIFY(appears("Petyard"));
            QCOMPARE(runPetyard({"open", "desktop"}).code, 0);
        }
        choose(Quit);
        QVERIFY(eventually([&outing] { return outing.app->state() == QProcess::NotRunning; }));
        QCOMPARE(outing.app->exitStatus(), QProcess::NormalExit);
        outing.launch();
        choose(BackToYard);
        QVERIFY(appears("Petyard"));
        QCOMPARE(saved("place"), "yard");
    }

    void aFriendIsDraggedIntoAWindowAndOutAgain_data() { addRows({"yard", "mini"}); }
    void aFriendIsDraggedIntoAWindowAndOutAgain()
    {
        const Outing outing;
        const QString mode = QTest::currentDataTag();
        const auto place = [] { return runPetyard({"friends", "--json"}).json()[0]["place"].toString(); };
        QCOMPARE(runPetyard({"open", mode}).code, 0);
        const QRect window = windowRect(mode == "yard" ? "Petyard" : "Petyard Mini");
        const auto drag = [](QPoint from, QPoint to) {
            xdotool("sleep 1" + moveTo(from) + "mousedown 1 sleep 0.1" + moveTo(from - QPoint(0, 30)) + "sleep 0.1" +
                    moveTo(to + QPoint(0, 5)) + "sleep 0.1" + moveTo(to) + "sleep 0.3 mouseup 1");
        };
        const QPoint lawn = window.topLeft() + QPoint(window.width() * 3 / 8, window.height() * 5 / 8);
        drag(Outing::feet() - QPoint(0, 50), lawn);
        QVERIFY(eventually([&] { return place() == "yard"; }));
        QTest::qWait(1000);
        drag(onScreen(QRect(lawn, lawn) + QMargins(70, 70, 70, 100)).box.center(), {90, 820});
        QVERIFY(eventually([&] { return place() == "desktop" && qAbs(Outing::feet().x() - 90) < 30; }));
    }

    void theWindowManagersMenuLiesOverAFriend_data() { addRows({"x11"}); }
    void theWindowManagersMenuLiesOverAFriend()
    {
        Outing outing;
        outing.behind.hide();
        const QRect body = onScreen().box;
        xdotool("sleep 0.5" + moveTo({body.left() - 10, body.bottom() - 2}) + "click 3");
        const bool isCovered = eventually([] { return !onScreen(); });
        xdotool("key Escape");
        QVERIFY(isCovered);
    }

    void theThemeFollowsTheSystem()
    {
        const Scratch scratch;
        const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
        writeBytes(scratch.path("bus.conf"),
                   "<busconfig><listen>" + address.toUtf8() + R"(</listen><policy context="default">
            <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)");
        const Background daemon("dbus-daemon", {"--nofork", "--config-file", scratch.path("bus.conf")});
        QVERIFY(eventually([&scratch] { return QFile::exists(scratch.path("bus")); }));
        QDBusConnection bus = QDBusConnection::connectToBus(address, "portal");
        DarkPortal portal;
        const QString path = "/org/freedesktop/portal/desktop";
        QVERIFY(bus.registerService("org.freedesktop.portal.Desktop") && bus.registerVirtualObject(path, &portal));
        runPetyard({"settings", "theme=system", "tray=false"});
        const Background app(PETYARD_PROGRAM, {});
        const QPoint margin = windowRect("Petyard").topLeft() + QPoint(4, 200);
        QVERIFY(eventually(
            [margin] { return qGray(screenshot().pixel(margin)) < 80 && qGray(screenshot().pixel(margin)) > 0; }));
        bus.send(QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged")
                 << "org.freedesktop.appearance"
                 << "color-scheme" << QVariant::fromValue(QDBusVariant(0U)));
        QVERIFY(eventually([margin] { return qGray(screenshot().pixel(margin)) > 200; }));
    }

    void theYardOpensMaximisedAgain_data() { addRows({"x11"}); }
    void theYardOpensMaximisedAgain()
    {
        const Outing outing;
        runPetyard({"open", "yard"});
        QVERIFY(appears("Petyard"));
        runProgram("wmctrl", {"-ir", windowId("Petyard"), "-b", "add,maximized_vert,maximized_horz"});
        QVERIFY(eventually([] { return runPetyard({"settings", "--json"}).json()["yardMaximized"].toBool(); }));
        runPetyard({"open", "desktop"});
        runPetyard({"open", "yard"});
        QVERIFY(eventually([] { return windowRect("Petyard").width() == 1400; }));
    }

    void withNoWayOntoTheDesktopFriendsWaitInTheMiniWindow_data() { addRows({"x11"}); }
    void withNoWayOntoTheDesktopFriendsWaitInTheMiniWindow()
    {
        Outing outing;
        QCOMPARE(runPetyard({"quit"}).code, 0);
        qputenv("PETYARD_OVERLAY", "none");
        outing.launch();
        QVERIFY(windowRect("Petyard Mini").contains(onScreen().box));
        QVERIFY(runPetyard({"where"}).out.contains("lets no program stand on it"));
        QCOMPARE(runPetyard({"friends", "--json"}).json()[0]["place"], "desktop");
    }

    void theLoginEntryStartsTheApp()
    {
        const Scratch scratch;
        qputenv("PETYARD_DATA", QFile::encodeName(scratch.path("my \"pets\" $HOME `id` \\ 100%")));
        QCOMPARE(runPetyard({"settings", "startAtLogin=true", "--json"}).json()["startAtLogin"], true);
        const QString entry = scratch.path(".config/autostart/petyard.desktop");
        // As a session manager would, and with none of our environment.
        QCOMPARE(runProgram("sh", {"-c", R"(env -u PETYARD_DATA gio launch "$0" >/dev/null 2>&1)", entry}).code, 0);
        const bool started = appears("Petyard Mini") && runPetyard({"where"}).code == 0;
        runPetyard({"quit"});
        QVERIFY(started);

        writeBytes(entry, readBytes(entry) + "Hidden=true\n");
        QCOMPARE(runPetyard({"settings", "--json"}).json()["startAtLogin"], false);
        QCOMPARE(runPetyard({"settings", "startAtLogin=false"}).code, 0);
        QVERIFY(!QFile::exists(entry));
    }

private:
    Scratch m_scratch;
    std::unique_ptr<Background> m_windowManager;
};

QTEST_MAIN(LifeTest)
#include "LifeTest.moc"
