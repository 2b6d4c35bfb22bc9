#include "desktop/Sway.h"
#include "desktop/WaylandNeighbour.h"
#include "support/Sight.h"

using namespace petyard::testing;

namespace {

constexpr int wavingRow = 3;

#define EVENTUALLY(condition) QVERIFY2(eventually([&] { return bool(condition); }), #condition)

QJsonDocument whereabouts()
{
    return runPetyard({"where", "--json"}).json();
}

bool letGo()
{
    const auto isHeld = [] { return whereabouts()["friends"][0]["doing"] == "held"; };
    const bool wasHeld = isHeld();
    xdotool("mouseup 1");
    return wasHeld && eventually([&] { return !isHeld(); });
}

/// A scratch home with one friend who stands still on the desktop, and a sway to show it on.
class WaylandDesktop {
public:
    explicit WaylandDesktop(double scale = 1, int outputs = 1)
        : sway(QString("output * scale %1").arg(scale), outputs), m_scale(scale)
    {
        runPetyard({"import", writePet(scratch.path("dot"))});
        runPetyard({"invite", "Dot"});
        runPetyard({"set", "Dot", "place=desktop"});
        runPetyard({"settings", "wander=false", "chatter=off"});
        runPetyard({"set", "Dot", "size=128"});
    }

    /// Whether the friend came to stand on the screen.
    bool start(const QString& qtPlatform = "wayland")
    {
        app.emplace("env", QStringList{"QT_QPA_PLATFORM=" + qtPlatform, PETYARD_PROGRAM, "open", "desktop"});
        return eventually([this] { return isStanding(); });
    }

    QImage screen() const { return sway.screenshot(m_scale); }
    Sighting seen() const { return lookFor(screen()); }
    bool isStanding() const { return std::abs(seen().box.bottom() - Sway::outputPixels.height()) <= 3; }
    bool showsNeighbour() const { return screen().pixel(5, 5) == WaylandNeighbour::colour; }

    Scratch scratch;
    Sway sway;
    std::optional<Background> app;

private:
    double m_scale;
};

} // namespace

/// The real programs on sway, driven by real input and judged by the screen's pixels.
class WaylandTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        QVERIFY2(qEnvironmentVariableIsSet("PETYARD_TEST_DISPLAY"), "It takes over the mouse: run it through ctest.");
    }

    void clicksAndKeysReachTheirWindow()
    {
        WaylandDesktop desktop;
        WaylandNeighbour neighbour;
        EVENTUALLY(desktop.showsNeighbour());
        xdotool("type a");
        QVERIFY(desktop.start());
        xdotool("type b");
        QCOMPARE(whereabouts()["backEnd"], "wayland");
        QCOMPARE(whereabouts()["senses"].toObject(),
                 (QJsonObject{{"windows", false}, {"pointer", false}, {"idle", true}, {"fullscreen", true}}));

        // No black box: all but the art shows the window below.
        const QRect body = desktop.seen().box;
        const auto drawn = [&] { return covered(desktop.screen(), WaylandNeighbour::colour); };
        QVERIFY(body.adjusted(-3, -3, 3, 3).contains(drawn()));
        QCOMPARE(desktop.screen().pixel(body.topLeft() + QPoint(2, 2)), WaylandNeighbour::colour);

        xdotool(moveTo(body.topLeft() + QPoint(2, 2)) + "click 1");
        EVENTUALLY(neighbour.heard() == "ab*");

        QCOMPARE(runPetyard({"say", "Hello"}).code, 0);
        EVENTUALLY(drawn().top() < body.top() - 20);
        const QPoint onBubble(body.center().x(), drawn().top() + 12);
        xdotool(moveTo(onBubble) + "type c");
        EVENTUALLY(drawn().top() > body.top() - 5);
        // The pointer rests where the bubble was. An answer shows that the app has had its turn to give it back.
        QCOMPARE(whereabouts()["friends"][0]["visible"], true);
        xdotool("click 1");
        EVENTUALLY(neighbour.heard() == "ab*c*");

        xdotool(moveTo(body.center()) + "click 1");
        EVENTUALLY(desktop.seen().cell.row == wavingRow);
        xdotool("type d");
        EVENTUALLY(neighbour.heard() == "ab*c*d");
    }

    void friendsCanBeShyOrStayBehind()
    {
        WaylandDesktop desktop;
        WaylandNeighbour neighbour;
        EVENTUALLY(desktop.showsNeighbour());
        QVERIFY(desktop.start());
        const QPoint middle = desktop.seen().box.center();
        runPetyard({"settings", "layer=below"});
        EVENTUALLY(desktop.screen().pixel(middle) == WaylandNeighbour::colour);
        runPetyard({"settings", "layer=above", "shy=true"});
        EVENTUALLY(desktop.isStanding());
        xdotool(moveTo(middle) + "sleep 0.4" + moveTo(middle + QPoint(3, 3)) + "click 1");
        EVENTUALLY(neighbour.heard() == "*");
        EVENTUALLY(desktop.isStanding());
    }

    void swayTellsOfWindowsToPerchOnAndRide()
    {
        WaylandDesktop desktop;
        qputenv("SWAYSOCK", desktop.sway.controlSocket().toUtf8());
        WaylandNeighbour neighbour;
        EVENTUALLY(desktop.showsNeighbour());
        QVERIFY(desktop.sway.run("floating enable, border normal, resize set 500 300, move position 200 300"));
        runPetyard({"settings", "wander=true", "liveliness=calm"});
        QVERIFY(desktop.start());
        QCOMPARE(whereabouts()["senses"]["windows"], true);
        const auto feet = [] {
            return QPoint(whereabouts()["friends"][0]["x"].toInt(), whereabouts()["friends"][0]["y"].toInt());
        };
        const QPoint middle = desktop.seen().box.center();
        xdotool(moveTo(middle) + "sleep 0.2 mousedown 1 sleep 0.1" + moveTo(middle - QPoint(0, 30)) + "sleep 0.1" +
                moveTo({450, 150}) + "sleep 0.4");
        QVERIFY(letGo());
        EVENTUALLY(feet().y() == 300 && whereabouts()["friends"][0]["doing"] == "resting");
        const QPoint perch = feet();
        QVERIFY(desktop.sway.run("move position 300 380"));
        EVENTUALLY(feet() == perch + QPoint(100, 80));
    }

    void friendsStopWhereNobodySeesThem_data()
    {
        QTest::addColumn<QString>("cover");
        QTest::addColumn<QString>("uncover");
        QTest::newRow("fullscreen") << "fullscreen enable"
                                    << "fullscreen disable";
        // A fullscreen window without the keyboard, of which only the missing frames tell.
        QTest::newRow("unfocused") << "fullscreen enable, focus output X11-2"
                                   << "[app_id=\".*\"] fullscreen disable";
    }

    void friendsStopWhereNobodySeesThem()
    {
        QFETCH(QString, cover);
        QFETCH(QString, uncover);
        WaylandDesktop desktop(1, 2);
        QVERIFY(desktop.sway.run("focus output X11-1"));
        WaylandNeighbour neighbour;
        EVENTUALLY(desktop.showsNeighbour());
        QVERIFY(desktop.start());
        QVERIFY(desktop.sway.run(cover));
        QTest::qWait(300);
        EVENTUALLY(whereabouts()["friends"][0]["visible"] == false);
        QVERIFY(desktop.sway.run(uncover));
        EVENTUALLY(desktop.isStanding());
    }

    void aFriendKeepsItsSizeAcrossMonitorsOfDifferentScale()
    {
        WaylandDesktop desktop(1, 2);
        QVERIFY(desktop.sway.run("output X11-2 scale 2"));
        QVERIFY(desktop.start());
        const QRect body = desktop.seen().box;
        const QJsonValue right = whereabouts()["monitors"][1];
        QCOMPARE(right["scale"].toDouble() * right["area"]["width"].toDouble(), Sway::outputPixels.width());
        QVERIFY(desktop.sway.run("output X11-1 position 500 0; output X11-2 position 0 0; output X11-1 disable"));
        // In a screenshot at the monitor's own scale.
        EVENTUALLY(std::abs(lookFor(desktop.sway.screenshot(2)).box.height() - 2 * body.height()) <= 4);
    }

    void aDragKeepsItsOffset_data()
    {
        QTest::addColumn<double>("scale");
        for (const double scale : {1.0, 1.25, 2.0})
            QTest::addRow("%g", scale) << scale;
    }

    void aDragKeepsItsOffset()
    {
        QFETCH(double, scale);
        WaylandDesktop desktop(scale);
        QVERIFY(desktop.start());
        const QRect body = desktop.seen().box;
        const int size = runPetyard({"friends", "--json"}).json()[0]["size"].toInt();
        const QSizeF whole = QSizeF(ellipseInCell.size()) * scale * size / petyard::sheet::cellWidth;
        QVERIFY(std::abs(body.width() - whole.width()) <= 4 && std::abs(body.height() - whole.height()) <= 4);

        const QPoint offset(15, -20);
        xdotool(moveTo(body.center() + offset) + "mousedown 1");
        // Each turn changes the animation, and no screenshot on the way may lack the friend.
        for (const QPoint target : {QPoint(500, 300), {301, 333}, {702, 250}, {403, 281}, {650, 402}}) {
            xdotool(moveTo(target + offset));
            bool blinked = false;
            const auto isThere = [&] {
                const Sighting now = desktop.seen();
                blinked |= !now;
                const QPoint error = now.box.center() - target;
                return std::abs(error.x()) <= 2 && std::abs(error.y()) <= 2;
            };
            EVENTUALLY(isThere());
            QVERIFY(!blinked);
        }
        QVERIFY(letGo());
    }

    void aFriendIsCarriedToAnotherMonitorAndSurvivesItsLoss()
    {
        WaylandDesktop desktop(1, 2);
        QVERIFY(desktop.start());
        EVENTUALLY(whereabouts()["monitors"].toArray().size() == 2);
        const QRect body = desktop.seen().box;
        QVERIFY(body.right() < 1000);
        // The mouse's window stands for both outputs, so each of its pixels is two across.
        xdotool(moveTo({body.center().x() / 2, body.center().y()}) + "mousedown 1" + moveTo({500, 400}));
        EVENTUALLY((desktop.seen().box.center() - QPoint(1000, 400)).manhattanLength() <= 4);
        QVERIFY(std::abs(desktop.seen().box.width() - body.width()) <= 1);
        xdotool(moveTo({800, 500}));
        EVENTUALLY(desktop.seen().box.left() > 1400);
        QVERIFY(letGo());
        QVERIFY(desktop.seen().box.left() > 1000);

        Sway::unplugLastOutput();
        EVENTUALLY(desktop.screen().width() == 1000 && std::abs(desktop.seen().box.width() - body.width()) <= 1);
    }

    void onlyAFullscreenWindowCoversAFriendOnAnyWorkspace()
    {
        WaylandDesktop desktop;
        // As under XWayland, where Qt's own windows are X11's.
        QVERIFY(desktop.start("xcb"));
        QCOMPARE(whereabouts()["backEnd"], "wayland");
        const WaylandNeighbour neighbour;
        EVENTUALLY(desktop.showsNeighbour());
        QVERIFY(desktop.seen());
        QVERIFY(desktop.sway.run("fullscreen enable"));
        EVENTUALLY(!desktop.seen());
        QVERIFY(desktop.sway.run("fullscreen disable"));
        EVENTUALLY(desktop.seen());

        QVERIFY(desktop.sway.run("workspace 7"));
        EVENTUALLY(!desktop.showsNeighbour());
        QVERIFY(desktop.seen());

        QCOMPARE(runPetyard({"hide"}).code, 0);
        EVENTUALLY(covered(desktop.screen()).isEmpty());
        QCOMPARE(runPetyard({"show"}).code, 0);
        EVENTUALLY(desktop.seen());
    }

    void theMenuPatsAndCloses()
    {
        WaylandDesktop desktop;
        QVERIFY(desktop.start());
        const QRect body = desktop.seen().box;
        xdotool(moveTo(body.center()) + "click 3");
        EVENTUALLY(covered(desktop.screen()).top() < body.top() - 100);
        const QRect menu = covered(desktop.screen().copy(0, 0, Sway::outputPixels.width(), body.top() - 10));
        const QPoint firstEntry(menu.center().x(), menu.top() + 50);
        xdotool(moveTo(firstEntry) + "click 1");
        EVENTUALLY(desktop.seen().cell.row == wavingRow);
        EVENTUALLY(desktop.screen().pixel(firstEntry) == Sway::wallpaper);

        QCOMPARE(runPetyard({"quit"}).code, 0);
        EVENTUALLY(desktop.app->state() == QProcess::NotRunning);
        QVERIFY(desktop.app->exitStatus() == QProcess::NormalExit && desktop.app->exitCode() == 0);
    }
};

int main(int argc, char** argv)
{
    if (argc > 1 && qstrcmp(argv[1], WaylandNeighbour::flag) == 0)
        return WaylandNeighbour::run(argc, argv);
    const QGuiApplication application(argc, argv);
    WaylandTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "WaylandTest.moc"
