#include "stage/Grip.h"
#include "stage/Set.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

/// The index of the monitor that its feet are on, or -1 in the void.
qsizetype monitorUnder(const Actor& actor, const Screens& screens)
{
    const auto found = std::ranges::find_if(screens.monitors, [&actor](const Monitor& monitor) {
        return monitor.workArea.adjusted(-0.01, 0, 0.01, 0.01).contains(actor.feet());
    });
    return found == screens.monitors.end() ? -1 : found - screens.monitors.begin();
}

bool overlap(const Actor& a, const Actor& b)
{
    return a.restingBox().translated(a.feet()).intersects(b.restingBox().translated(b.feet()));
}

} // namespace

/// Friends on the desktop, with injected monitors and windows.
class FloorTest : public QObject {
    Q_OBJECT

private slots:
    void inAnHourFeetAreAlwaysOnARealScreen_data()
    {
        QTest::addColumn<QList<QRectF>>("areas");
        QTest::addColumn<int>("reachable");
        QTest::newRow("level") << QList<QRectF>{{0, 0, 800, 600}, {800, 0, 800, 600}} << 2;
        QTest::newRow("a step") << QList<QRectF>{{0, 0, 900, 1080}, {900, 200, 700, 500}} << 2;
        QTest::newRow("three") << QList<QRectF>{{0, 0, 600, 700}, {-500, 300, 500, 900}, {600, -200, 500, 600}} << 3;
        QTest::newRow("a gap") << QList<QRectF>{{0, 0, 800, 600}, {900, 0, 800, 700}} << 1;
        QTest::newRow("corner to corner") << QList<QRectF>{{0, 0, 800, 600}, {800, 560, 800, 600}} << 1;
        QTest::newRow("stacked") << QList<QRectF>{{0, 0, 800, 600}, {300, -500, 900, 500}} << 1;
    }

    void inAnHourFeetAreAlwaysOnARealScreen()
    {
        QFETCH(QList<QRectF>, areas);
        QFETCH(int, reachable);
        Set set;
        set.screens = {};
        for (const QRectF& area : areas)
            set.screens.monitors << monitorAt(area);
        set.stage.setScreens(set.screens);
        const Actor& actor = set.add(Place::Desktop);
        QSet<qsizetype> visited;
        QPointF before = actor.feet();
        double longestStep = 0;
        set.wait(60 * minute, [&] {
            visited << monitorUnder(actor, set.screens);
            longestStep = std::max(longestStep, distanceBetween(std::exchange(before, actor.feet()), actor.feet()));
        });
        QVERIFY(!visited.contains(-1));
        QCOMPARE(visited.size(), reachable);
        QVERIFY2(longestStep < 70, "it never jumps from one spot to another");
    }

    void anyThrowEndsStandingOnAScreen()
    {
        Set set;
        set.screens.windows = {{1, {300, 500, 600, 300}}, {2, {1700, 600, 700, 200}}};
        set.stage.setScreens(set.screens);
        set.stage.setManners({.liveliness = Liveliness::Calm});
        const Actor& actor = set.add(Place::Desktop);
        QRandomGenerator random(7);
        QSet<double> heights;
        for (int attempt = 0; attempt < 300 && !QTest::currentTestFailed(); ++attempt) {
            set.fling(actor, {random.bounded(8000.0) - 4000, -random.bounded(4000.0) - 400});
            QCOMPARE(actor.doing(), Doing::Falling);
            set.wait(4000, [&] { QVERIFY(monitorUnder(actor, set.screens) >= 0); });
            QVERIFY(actor.doing() != Doing::Falling);
            heights << actor.feet().y();
        }
        QCOMPARE(heights, (QSet<double>{500, 600, 920, 1040}));
    }

    void aThrowFliesOnAndCanBeCaught()
    {
        Set set;
        const Actor& actor = set.add(Place::Desktop);
        set.put(actor, {300, 1040});
        set.fling(actor, {1000, -1500});
        const QPointF released = actor.feet();
        set.wait(400);
        QVERIFY(actor.feet().x() > released.x() + 300 && actor.feet().y() < released.y() - 300);

        Grip grip(set.stage, actor, {});
        const QPointF caught = actor.feet();
        set.wait(1000);
        QCOMPARE(actor.feet(), caught);
        grip.release();
        set.wait(1500);
        QCOMPARE(actor.feet(), QPointF(caught.x(), 1040));
    }

    void itHopsOntoTitleBarsThatAreInTheOpen()
    {
        Set set;
        // One in the open, one behind another, and one with no room above it.
        set.screens = {{monitorAt({0, 0, 1600, 900})},
                       {{1, {900, 500, 300, 200}}, {2, {100, 400, 500, 300}}, {3, {800, 60, 600, 700}}}};
        set.stage.setScreens(set.screens);
        const Actor& actor = set.add(Place::Desktop);
        const auto heightsInAnHour = [&] {
            QSet<double> heights;
            set.wait(60 * minute, [&] {
                if (actor.doing() == Doing::Resting)
                    heights << actor.feet().y();
            });
            return heights;
        };
        QCOMPARE(heightsInAnHour(), (QSet<double>{400, 900}));
        set.stage.setManners({.climb = false});
        QCOMPARE(heightsInAnHour(), QSet<double>{900});
    }

    void itRidesWhileWalkingAndDropsWhenCoveredOrPushedOff()
    {
        Set set;
        set.screens.windows = {{1, {200, 500, 1200, 300}}};
        set.stage.setScreens(set.screens);
        const Actor& actor = set.add(Place::Desktop);
        const auto change = [&set](const QList<ForeignWindow>& windows) {
            set.screens.windows = windows;
            set.stage.setScreens(set.screens);
        };
        set.put(actor, {800, 500});
        while (actor.doing() != Doing::Walking)
            set.wait(tickMs);
        const QPointF before = actor.feet();
        change({{1, {250, 400, 1200, 300}}});
        QCOMPARE(actor.feet(), before + QPointF(50, -100));
        set.wait(100);
        QVERIFY(actor.doing() == Doing::Walking && actor.feet().y() == 400);

        for (const QList<ForeignWindow>& windows :
             {QList<ForeignWindow>{{1, {250, 400, 1200, 300}}, {2, {600, 20, 500, 500}}},
              QList<ForeignWindow>{{1, {250, 400, 200, 300}}}, QList<ForeignWindow>{{1, {0, 0, 1920, 1040}}}}) {
            change({{1, {250, 400, 1200, 300}}});
            set.put(actor, {800, 400});
            change(windows);
            set.wait(2000);
            QCOMPARE(actor.feet().y(), 1040);
        }
    }

    void friendsGreetAndDoNotStandOnEachOther()
    {
        Set set;
        for (int count = 0; count < 8; ++count)
            set.put(set.add(Place::Desktop), {900, 1040});
        set.wait(20'000);
        int overlaps = 0;
        int greetings = 0;
        set.wait(20 * minute, [&] {
            for (const auto& a : set.stage.actors()) {
                for (const auto& b : set.stage.actors()) {
                    const bool bothAre = a != b && a->doing() == b->doing();
                    overlaps += bothAre && a->doing() == Doing::Resting && overlap(*a, *b) ? 1 : 0;
                    greetings += bothAre && cellOf(*a).row == 3 && cellOf(*b).row == 3 ? 1 : 0;
                }
            }
        });
        QCOMPARE(overlaps, 0);
        QVERIFY(greetings > 0);
    }

    void withReducedMotionNothingGlidesAndThereIsStillRoom()
    {
        Set set;
        set.stage.setManners({.reducedMotion = true});
        const Actor& first = set.add(Place::Desktop);
        const Actor& second = set.add(Place::Desktop);
        set.put(first, {900, 300});
        set.put(second, {910, 300});
        QCOMPARE(second.feet().y(), 1040);
        QVERIFY(!overlap(first, second));
        set.fling(first, {-1000, -1000});
        QCOMPARE(first.feet(), QPointF(800, 1040));
        const Pose still = first.pose();
        set.wait(5 * minute, [&] { QVERIFY(first.pose() == still); });
    }

    void oneFriendCanStayWhileOthersWander()
    {
        Set set;
        const Actor& stayer = set.add(Place::Desktop);
        const Actor& walker = set.add(Place::Desktop);
        set.stage.cast({.id = stayer.id(), .place = Place::Desktop, .stays = true}, stayer.frames());
        set.put(stayer, {500, 400});
        const QPointF start = walker.feet();
        set.wait(5 * minute);
        QCOMPARE(stayer.feet(), QPointF(500, 400));
        QVERIFY(walker.feet() != start);
        set.stage.cast({.id = stayer.id(), .place = Place::Desktop}, stayer.frames());
        set.wait(2000);
        QCOMPARE(stayer.feet().y(), 1040);
    }

    void itDozesWhileTheUserIsAwayAndWavesOnTheirReturn()
    {
        Set set;
        const Actor& actor = set.add(Place::Desktop);
        set.away = true;
        set.wait(minute);
        QVERIFY(actor.doing() == Doing::Dozing && actor.pose().snores > 0);
        QVERIFY(set.ticksInAMinute() <= 50);
        set.away = false;
        set.wait(1400);
        QVERIFY(actor.pose().snores == 0 && actor.doing() != Doing::Dozing);
    }

    void idleResumesWithinTwoSecondsOfARestingPointer()
    {
        Set set;
        set.stage.setManners({.wander = false});
        const Actor& actor = set.add(Place::Desktop);
        set.wait(2000);
        set.mouse = actor.feet() + QPointF(300, -67);
        set.wait(800);
        QVERIFY(cellOf(actor) == sheet::gazeCell(4));
        set.wait(1200);
        QCOMPARE(cellOf(actor).row, 0);
    }

    void outOfSightCostsNothingAndOtherMonitorsGoOn()
    {
        Set set;
        const Actor& covered = set.add(Place::Desktop);
        const Actor& free = set.add(Place::Desktop);
        set.put(free, {2000, 920});
        set.screens.monitors[0].presenting = true;
        set.stage.setScreens(set.screens);
        const QPointF waiting = covered.feet();
        set.wait(30 * minute, [&] { QCOMPARE(monitorUnder(free, set.screens), 1); });
        QVERIFY(!set.stage.isInSight(covered) && covered.feet() == waiting && free.feet().x() != 2000);
        set.stage.setManners({.hidden = true});
        QCOMPARE(set.ticksInAMinute(), 1);
    }
};

QTEST_GUILESS_MAIN(FloorTest)
#include "FloorTest.moc"
