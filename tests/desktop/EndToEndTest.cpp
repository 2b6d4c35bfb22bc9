#include "support/Desk.h"
#include "support/Scratch.h"
#include "support/Zips.h"

using namespace petyard::testing;

namespace {

QJsonValue firstFriend()
{
    return runPetyard({"friends", "--json"}).json()[0];
}

} // namespace

/// The real programs under a real window manager, driven by real input and judged by the screen's pixels.
class EndToEndTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_windowManager = startWindowManager(); }

    void fromImportToDesktop()
    {
        const Scratch scratch;
        QCOMPARE(runPetyard({"settings", "wander=false", "timeOfDay=day", "weather=clear", "chatter=off"}).code, 0);
        Neighbour neighbour;
        neighbour.setGeometry(0, 100, 100, 100);
        neighbour.offeredFile = writePet(scratch.path("dot"));
        neighbour.show();
        Background app(PETYARD_PROGRAM, {});
        QTRY_VERIFY_WITH_TIMEOUT(!windowId("Petyard").isEmpty(), patienceMs);
        const QRect yard = windowRect("Petyard");
        const QRect lawn = yard.adjusted(0, 0, -360, 0);
        const QRect panel = yard.adjusted(lawn.width(), 0, 0, 0);

        // Dropped on the window, then invited with the button under its preview.
        xdotool(moveTo(neighbour.geometry().center()) + "mousedown 1 sleep 0.5" + moveTo(yard.center() - QPoint(9, 9)) +
                moveTo(yard.center()) + "sleep 0.5 mouseup 1");
        QTRY_VERIFY_WITH_TIMEOUT(onScreen(panel), patienceMs);
        // On a busy machine the preview may still be finding its place.
        for (int tries = 0; tries < 3 && firstFriend().isUndefined(); ++tries) {
            const QRect preview = onScreen(panel).box;
            xdotool(moveTo({preview.center().x(), preview.bottom() + 72}) + "click 1 sleep 1");
        }
        QTRY_VERIFY_WITH_TIMEOUT(onScreen(lawn), patienceMs);
        QCOMPARE(firstFriend()["name"], "Dot");

        // Out, with the last button but one of the action bar; the window closes and the friend stays.
        xdotool(moveTo({lawn.center().x() + 201, lawn.bottom() - 60}) + "click 1");
        QTRY_COMPARE_WITH_TIMEOUT(firstFriend()["place"], "desktop", patienceMs);
        QCOMPARE(runPetyard({"open", "desktop"}).code, 0);
        QTRY_VERIFY(windowId("Petyard").isEmpty());
        neighbour.showMaximized();
        QTRY_VERIFY(neighbour.width() > 1000);
        xdotool(moveTo({700, 200}) + "click 1");
        QTRY_VERIFY(neighbour.isActive() && onScreen());

        const QRect body = onScreen().box;
        QVERIFY(windowRect("Petyard friend: Dot").contains(body));
        neighbour.clicks = 0;
        xdotool(moveTo(body.topLeft() + QPoint(2, 2)) + "click 1");
        QTRY_COMPARE(neighbour.clicks, 1);
        xdotool(moveTo(body.center()) + "click 1");
        QTRY_COMPARE(onScreen().cell.row, 3);
        xdotool("type hello");
        QTRY_COMPARE(neighbour.typed, "hello");
        QCOMPARE(neighbour.clicks, 1);

        // Carried, killed, and found again where it was put.
        const QPoint target(600, 400);
        const auto isAtTarget = [target] { return (onScreen().box.center() - target).manhattanLength() <= 2; };
        xdotool("mousedown 1" + moveTo(body.center() - QPoint(0, 30)) + moveTo(target) + "mouseup 1 sleep 0.3");
        QTRY_VERIFY(isAtTarget());
        QCOMPARE(runPetyard({"set", "Dot", "name=Bean"}).code, 0);
        QCOMPARE(app.readAllStandardError(), "");
        app.kill();
        QTRY_VERIFY(!onScreen());
        Background again(PETYARD_PROGRAM, {"open", "desktop"});
        QTRY_VERIFY_WITH_TIMEOUT(isAtTarget(), patienceMs);
        QVERIFY(!windowId("Petyard friend: Bean").isEmpty());
        QCOMPARE(runPetyard({"quit"}).code, 0);
        QTRY_COMPARE(again.state(), QProcess::NotRunning);
        QVERIFY(again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0);
    }

    void aSecondLaunchRaisesTheFirst()
    {
        const Scratch scratch;
        const Background app(PETYARD_PROGRAM, {});
        QTRY_VERIFY_WITH_TIMEOUT(!windowId("Petyard").isEmpty(), patienceMs);
        const QString id = windowId("Petyard");
        xdotool("windowminimize " + id);
        QTRY_VERIFY(windowId("Petyard").isEmpty());
        QCOMPARE(runPetyard({}).code, 0);
        QTRY_COMPARE(xdotool("getactivewindow"), id);
        QCOMPARE(app.state(), QProcess::Running);
    }

    void theFileDialogImportsSeveralAtOnce()
    {
        const Scratch scratch;
        writePet(scratch.path("Downloads"), {{"Bo.png", sheetPng()}, {"dot.zip", zipOf(entriesOf(wardrobePet()))}});
        Background app(PETYARD_PROGRAM, {});
        QTRY_VERIFY_WITH_TIMEOUT(!windowId("Petyard").isEmpty(), patienceMs);
        xdotool("windowactivate --sync " + windowId("Petyard") + " sleep 0.5 key ctrl+o");
        QVERIFY(eventually([] { return xdotool("getactivewindow getwindowname").startsWith("Choose"); }));
        runProgram("xdotool", {"sleep", "1", "type", R"("Bo.png" "dot.zip")"});
        xdotool("sleep 0.5 key Return");
        QVERIFY(eventually([] { return runPetyard({"pets"}).out.contains(QRegularExpression(" Bo [^$]* Dot ")); }));
        QCOMPARE(app.readAllStandardError(), "");
    }

private:
    Scratch m_scratch;
    std::unique_ptr<Background> m_windowManager;
};

QTEST_MAIN(EndToEndTest)
#include "EndToEndTest.moc"
