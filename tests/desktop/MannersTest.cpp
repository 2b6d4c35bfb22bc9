#include "desktop/Outing.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

const QStringList tuned{"x11", "x11 picom"};
const QStringList everyWay = tuned + QStringList{"portable", "portable picom"};

/// How many pixels of an area are neither the white behind nor the friend's flat colour, and how many are black.
std::pair<int, int> blendedAndBlack(QRect area)
{
    const QImage screen = screenshot();
    std::pair counts(0, 0);
    area &= screen.rect();
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            const QRgb pixel = screen.pixel(x, y);
            counts.first += qBlue(pixel) > 30 && qBlue(pixel) < 230 ? 1 : 0;
            counts.second += qRed(pixel) + qGreen(pixel) + qBlue(pixel) < 35 ? 1 : 0;
        }
    }
    return counts;
}

/// Splits the one real screen into monitors, for as long as it lives.
struct SplitScreen {
    SplitScreen()
    {
        runProgram("xrandr", {"--setmonitor", "*left", "800/200x900/230+0+0", "screen"});
        dock();
    }
    ~SplitScreen()
    {
        undock();
        runProgram("xrandr", {"--delmonitor", "left"});
    }
    Q_DISABLE_COPY_MOVE(SplitScreen)

    static void dock() { runProgram("xrandr", {"--setmonitor", "right", "600/150x500/130+800+100", "none"}); }
    static void undock() { runProgram("xrandr", {"--delmonitor", "right"}); }
};

bool seesMonitors(int count)
{
    return eventually([count] { return Outing::where()["monitors"].toArray().size() == count; });
}

} // namespace

/// The faults that users of desktop pets report, on the real programs under openbox, with and without a compositor.
/// The faults that take an hour or a week are in stage/FloorTest and qml/StaminaTest.
class MannersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_windowManager = startWindowManager(); }
    void cleanup() { qunsetenv("QT_SCALE_FACTOR"); }

    void onlyTheBodyAndALiveBubbleTakeClicks_data() { addRows(everyWay); }
    void onlyTheBodyAndALiveBubbleTakeClicks()
    {
        Outing outing;
        const QRect body = onScreen().box;
        xdotool(moveTo(body.topLeft() + QPoint(2, 2)) + "click 1" + moveTo(body.bottomRight() - QPoint(2, 2)) +
                "click 1");
        QTRY_COMPARE(outing.behind.clicks, 2);
        xdotool(moveTo(body.center()) + "click 1");
        QVERIFY(eventually([] { return onScreen().cell.row == 3; }));

        runPetyard({"say", QString("A click takes this away. ").repeated(10)});
        QVERIFY(eventually([] { return !windowId("Petyard bubble").isEmpty(); }));
        const QRect bubble = windowRect("Petyard bubble");
        xdotool(moveTo(bubble.bottomLeft()) + "click 1" + moveTo(bubble.center()) + "click 1");
        QVERIFY(QTest::qWaitFor([] { return windowId("Petyard bubble").isEmpty(); }, 5000));
        QCOMPARE(outing.behind.clicks, 3);

        runPetyard({"say", "Hi"});
        const QPoint said = windowRect("Petyard bubble").center();
        QVERIFY(said.y() < body.top() && said.y() > body.top() - 60);
        QVERIFY(eventually([] { return windowId("Petyard bubble").isEmpty(); }));
        xdotool(moveTo(said) + "click 1");
        QTRY_COMPARE(outing.behind.clicks, 4);
    }

    void everyKeyReachesTheEditor_data() { addRows(everyWay); }
    void everyKeyReachesTheEditor()
    {
        Outing outing;
        const QPoint body = onScreen().box.center();
        const QString text = QString("the quick brown fox ").repeated(5);
        const Background typist("xdotool", {"type", "--delay", "40", text});
        runPetyard({"invite", "clover"});
        runPetyard({"set", "Clover", "place=desktop"});
        runPetyard({"say", "Hello"});
        xdotool(moveTo(body) + "click 1");
        chooseFromMenu(body, 0);
        QVERIFY(eventually([&typist] { return typist.state() == QProcess::NotRunning; }));
        QTRY_COMPARE(outing.behind.typed, text);
        QVERIFY(!windowId("Petyard friend: Clover").isEmpty());
        QVERIFY(!runProgram("wmctrl", {"-l"}).out.contains("Petyard"));
    }

    void itIsWholeSharpAndHeldFastAtAnyScale_data()
    {
        addRows({"1 x11", "1.25 x11", "2 x11", "1 x11 picom", "1.25 x11 picom", "2 x11 picom", "1.25 portable picom",
                 "2 portable picom"});
    }
    void itIsWholeSharpAndHeldFastAtAnyScale()
    {
        const QByteArray factor = QByteArray(QTest::currentDataTag()).split(' ').first();
        qputenv("QT_SCALE_FACTOR", factor);
        const Outing outing;
        const QRect body = onScreen().box;
        const QSizeF whole = QSizeF(ellipseInCell.size()) * 128 / 192 * factor.toDouble();
        QVERIFY(std::abs(body.width() - whole.width()) <= 3 && std::abs(body.height() - whole.height()) <= 3);
        QVERIFY(std::abs(body.bottom() - screenshot().rect().bottom()) <= 2);
        QVERIFY(blendedAndBlack({body.left() - 8, body.center().y(), body.width() + 16, 1}).first <= 4);

        const QPoint grip(-body.width() / 4, body.height() / 5);
        xdotool(moveTo(body.center() + grip) + "mousedown 1");
        for (const QPoint target : {QPoint(333, 411), QPoint(1071, 257)}) {
            xdotool(moveTo(target + grip));
            QVERIFY(eventually([target] { return Outing::isAt(target); }));
        }
        xdotool("mouseup 1");
    }

    void thereIsNoBlackBoxAsACompositorComesAndGoes_data() { addRows({"x11", "portable"}); }
    void thereIsNoBlackBoxAsACompositorComesAndGoes()
    {
        // A still friend has no next frame to mend the picture with.
        Outing outing({"wander=false", "reducedMotion=true"});
        const QRect cell = windowRect("Petyard friend: Dot");
        const bool isTuned = QTest::currentDataTag() == QString("x11");
        const auto isClean = [&](bool isSoft) {
            const auto [blended, black] = blendedAndBlack(cell);
            // The portable back end's edge is dark without a compositor, but it is only an edge.
            return onScreen() && (blended > 50) == isSoft && black <= (isTuned || isSoft ? 0 : 300);
        };
        QVERIFY(isClean(false));
        outing.startCompositor();
        QVERIFY(eventually([&] { return isClean(true); }));
        outing.compositor.reset();
        QVERIFY(eventually([&] { return isClean(false); }));
    }

    void eachLayoutRemembersItsOwnSpot_data() { addRows(tuned); }
    void eachLayoutRemembersItsOwnSpot()
    {
        const SplitScreen screens;
        Outing outing;
        QVERIFY(seesMonitors(2));
        const QPoint docked(1200, 400);
        const QPoint alone(200, 300);
        Outing::carryTo(docked);
        QVERIFY(eventually([&] { return Outing::isAt(docked); }));

        SplitScreen::undock();
        QVERIFY(seesMonitors(1));
        QVERIFY(eventually([] { return onScreen().box.right() < 800 && onScreen().box.width() > 80; }));
        Outing::carryTo(alone);
        SplitScreen::dock();
        QVERIFY(eventually([&] { return Outing::isAt(docked); }));

        QCOMPARE(runPetyard({"quit"}).code, 0);
        SplitScreen::undock();
        outing.launch();
        QVERIFY(Outing::isAt(alone));
        SplitScreen::dock();
        QVERIFY(seesMonitors(2));
        xdotool(moveTo({300, 200}));
        QCOMPARE(runPetyard({"recall"}).code, 0);
        QCOMPARE(Outing::feet(), QPoint(300, 900));
    }

    void itHidesForFullscreenOnlyAndHiddenStaysHidden_data() { addRows(tuned); }
    void itHidesForFullscreenOnlyAndHiddenStaysHidden()
    {
        Outing outing;
        const auto isSeen = [](bool wanted) { return eventually([wanted] { return bool(onScreen()) == wanted; }); };
        const auto present = [&outing](bool on) {
            on ? outing.behind.showFullScreen() : outing.behind.showMaximized();
            return eventually([&] { return (outing.behind.height() == 900) == on; });
        };
        QVERIFY(present(true) && isSeen(false));
        QVERIFY(windowId("Petyard friend: Dot").isEmpty());
        QVERIFY(present(false) && isSeen(true));

        QCOMPARE(runPetyard({"hide"}).code, 0);
        QVERIFY(isSeen(false) && present(true) && present(false));
        QCOMPARE(Outing::dot()["visible"], false);
        QVERIFY(present(true));
        QCOMPARE(runPetyard({"show"}).code, 0);
        QCOMPARE(Outing::dot()["visible"], false);
        QVERIFY(present(false) && isSeen(true));
    }

    void itIsOnEveryWorkspaceAndAboveNewWindows_data() { addRows(everyWay); }
    void itIsOnEveryWorkspaceAndAboveNewWindows()
    {
        Outing outing;
        const QRect body = onScreen().box;
        runProgram("wmctrl", {"-s", "1"});
        QVERIFY(eventually([&outing] { return !outing.behind.isExposed(); }));
        Neighbour newcomer;
        newcomer.showMaximized();
        const bool isAbove = eventually([&] {
            return newcomer.isActive() && screenshot().pixel(body.topLeft()) == qRgb(255, 255, 255) && onScreen(body);
        });
        runProgram("wmctrl", {"-s", "0"});
        QVERIFY(isAbove);
    }

    void aBubbleStaysBelowAScreenLocker_data() { addRows(tuned); }
    void aBubbleStaysBelowAScreenLocker()
    {
        const Outing outing;
        Neighbour locker;
        locker.setFlag(Qt::BypassWindowManagerHint);
        locker.setGeometry(screenshot().rect());
        locker.show();
        QVERIFY(eventually([] { return !onScreen(); }));
        runPetyard({"say", "For your eyes only"});
        const QRect bubble = windowRect("Petyard bubble");
        QTest::qWait(200);
        QCOMPARE(blendedAndBlack(bubble).first, 0);
        locker.hide();
        QVERIFY(eventually([&bubble] { return blendedAndBlack(bubble).first > 0; }));
    }

    void itNeverBlinksOutWhenADragReverses_data() { addRows(tuned); }
    void itNeverBlinksOutWhenADragReverses()
    {
        const Outing outing;
        Outing::carryTo({300, 300});
        const QString shake = QString("mousemove 270 300 sleep 0.03 mousemove 330 300 sleep 0.03 ").repeated(40);
        const Background hand("xdotool", QProcess::splitCommand("mousedown 1 " + shake + "mouseup 1"));
        QSet<bool> sides;
        while (hand.state() != QProcess::NotRunning) {
            const Sighting seen = onScreen({200, 230, 200, 140});
            QVERIFY(seen.pixels > 5000);
            sides.insert(seen.box.center().x() < 300);
            QTest::qWait(1);
        }
        QCOMPARE(sides.size(), 2);
    }

    void idleResumesAfterAGaze_data() { addRows(tuned); }
    void idleResumesAfterAGaze()
    {
        const Outing outing;
        const QRect body = onScreen().box;
        int nudge = 0;
        QVERIFY(eventually([&] {
            xdotool(moveTo(body.center() + QPoint(-150, -17 + ++nudge % 2)));
            return onScreen(body).where() == "10,4";
        }));
        QSet<int> idleFrames;
        QVERIFY(eventually([&] {
            if (const Sighting seen = onScreen(body); seen.cell.row == 0)
                idleFrames.insert(seen.cell.column);
            return idleFrames.size() >= 3;
        }));
    }

    void aStaleWaylandDisplayFallsBackToX11_data() { addRows({"", "wayland"}); }
    void aStaleWaylandDisplayFallsBackToX11()
    {
        const Scratch scratch;
        const Background app("env",
                             {"WAYLAND_DISPLAY=wayland-gone", QString("QT_QPA_PLATFORM=") + QTest::currentDataTag(),
                              PETYARD_PROGRAM, "open", "mini"});
        QVERIFY(eventually([] { return !windowId("Petyard Mini").isEmpty(); }));
        QCOMPARE(Outing::where()["backEnd"], "x11");
        QCOMPARE(Outing::where()["senses"].toObject(),
                 (QJsonObject{{"windows", true}, {"pointer", true}, {"idle", true}, {"fullscreen", true}}));
        QVERIFY(!runPetyard({"where"}).out.contains("Wayland"));
    }

private:
    Scratch m_scratch;
    std::unique_ptr<Background> m_windowManager;
};

QTEST_MAIN(MannersTest)
#include "MannersTest.moc"
