#include "desktop/Outing.h"

using namespace petyard::testing;

namespace {

bool isVisible(bool wanted)
{
    return eventually([wanted] { return Outing::dot()["visible"] == wanted; });
}

/// The pixels of the floor's band that are not the white behind it.
int paintedPixels()
{
    const QImage screen = screenshot();
    int painted = 0;
    for (int y = 700; y < screen.height(); ++y) {
        for (int x = 0; x < screen.width(); ++x)
            painted += cellOf(screen.pixel(x, y)) ? 1 : 0;
    }
    return painted;
}

} // namespace

/// What friends see of an X11 desktop, and what it sees of a crowd.
class SightTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_manager = startWindowManager(); }

    void aBorderlessWindowOverTheMonitorIsFullscreen()
    {
        const Outing outing;
        Neighbour game;
        game.setFlags(Qt::FramelessWindowHint);
        game.setTitle("game");
        game.setMinimumSize({1400, 900});
        game.show();
        QVERIFY(isVisible(false));
        game.setMinimumSize({});
        game.showMaximized();
        QVERIFY(isVisible(true));
    }

    void aDesktopsOwnWindowTypeDoesNotHideAWindow()
    {
        Outing outing({"wander=true", "liveliness=calm"});
        outing.behind.hide();
        // Qt puts KDE's type before the normal one.
        Neighbour frameless;
        frameless.setFlags(Qt::FramelessWindowHint);
        frameless.setGeometry(400, 400, 600, 300);
        frameless.show();
        QVERIFY(eventually([&frameless] { return frameless.isActive(); }));
        Outing::carryTo({700, 200});
        QVERIFY(eventually([] { return Outing::dot()["surface"] == "ledge"; }));
    }

    void nothingIsDrawnWhileTheScreenIsBlankedOrLocked()
    {
        Outing outing;
        runProgram("xset", {"s", "activate"});
        QVERIFY(isVisible(false));
        xdotool("mousemove 6 101");
        QVERIFY(isVisible(true));

        outing.app.reset();
        Background bus("dbus-daemon", {"--config-file", QFINDTESTDATA("bus.conf"), "--print-address", "--address",
                                       qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS")});
        QVERIFY(bus.waitForReadyRead());
        outing.launch();
        QVERIFY(isVisible(true));
        for (const bool isLocked : {true, false}) {
            runProgram("gdbus", {"emit", "--session", "--object-path", "/ScreenSaver", "--signal",
                                 "org.freedesktop.ScreenSaver.ActiveChanged", isLocked ? "true" : "false"});
            QVERIFY(isVisible(!isLocked));
        }
    }

    void aCrowdInOneStripLeavesNoTrailAndKeepsItsManners_data() { addRows({"picom"}); }
    void aCrowdInOneStripLeavesNoTrailAndKeepsItsManners()
    {
        Outing outing;
        const int one = paintedPixels();
        for (const char* name : {"B", "C", "D"}) {
            runPetyard({"invite", "Dot", "--name", name});
            runPetyard({"set", name, "place=desktop", "size=128"});
        }
        runPetyard({"settings", "wander=true", "liveliness=tireless", "climb=false"});
        const auto hasStrip = [] {
            return runProgram("xwininfo", {"-root", "-children"}).out.contains("\"Petyard\")  1400x");
        };
        QVERIFY(eventually(hasStrip));
        QTest::qWait(3000);
        QVERIFY(paintedPixels() >= one && paintedPixels() <= 4.2 * one);
        runPetyard({"settings", "wander=false"});
        QTest::qWait(500);

        const QJsonValue box = Outing::dot()["box"];
        const QRect body(box[0].toInt(), box[1].toInt(), box[2].toInt(), box[3].toInt());
        QVERIFY(hasStrip() && cellOf(screenshot().pixel(body.center())));
        xdotool(moveTo({body.center().x(), body.top() - 12}) + "click 1");
        QVERIFY(eventually([&] { return outing.behind.clicks == 1; }));
        // Out of the strip, in the same drag.
        xdotool(moveTo(body.center()) + "mousedown 1 sleep 0.1" + moveTo(body.center() - QPoint(0, 30)) + "sleep 0.1" +
                moveTo({700, 500}) + "sleep 0.2" + moveTo({700, 300}) + "sleep 0.4 mouseup 1");
        QVERIFY(eventually([] {
            return (onScreen({0, 0, 1400, 600}).box.center() - QPoint(700, 300)).manhattanLength() < 80;
        }));
        QCOMPARE(outing.behind.clicks, 1);
        QVERIFY(eventually([&] { return !hasStrip(); }));
        QVERIFY(eventually([&] { return paintedPixels() >= 0.8 * one && paintedPixels() <= 3.2 * one; }));
    }

private:
    std::unique_ptr<Background> m_manager;
};

QTEST_MAIN(SightTest)
#include "SightTest.moc"
