#include "stage/Set.h"

using namespace petyard;
using namespace petyard::testing;

class StageTest : public QObject {
    Q_OBJECT

private slots:
    void aDesktopFriendFallsToItsScreenAndLeavesOneThatGoes()
    {
        Set set;
        const Actor& actor = set.add(Place::Desktop);
        set.put(actor, {2500, 400});
        QCOMPARE(actor.doing(), Doing::Falling);
        set.wait(1000);
        QCOMPARE(actor.feet(), QPointF(2500, 920));
        set.stage.setScreens({{set.screens.monitors.first()}, {}});
        QVERIFY(actor.feet().x() < 1900);
        set.wait(1000);
        QCOMPARE(actor.feet().y(), 1040);
    }

    void withoutWanderAFriendStaysWhereItIsPut()
    {
        Set set;
        set.stage.setManners({.wander = false});
        const Actor& actor = set.add(Place::Desktop);
        set.put(actor, {500, 400});
        set.wait(5 * minute);
        QCOMPARE(actor.feet(), QPointF(500, 400));
    }

    void aFriendDroppedInThePondStepsOntoTheGrass()
    {
        Set set;
        const Actor& actor = set.add();
        const QPointF pond(950, 640);
        QVERIFY(!set.stage.lawn().isGrass(pond));
        set.put(actor, pond);
        QVERIFY(set.stage.lawn().isGrass(actor.feet()));
        QVERIFY(distanceBetween(actor.feet(), pond) < 120);
    }

    void aFriendIsPutDownWhenItsWindowCloses()
    {
        Set set;
        const Actor& actor = set.add();
        set.stage.pickUp(actor.id());
        set.stage.setYardView({});
        QCOMPARE(actor.doing(), Doing::Resting);
    }

    void idleResumesAfterAGazeAndAV1PetJustIdles()
    {
        Set set;
        set.stage.setManners({.wander = false});
        const Actor& v2 = set.add();
        const Actor& v1 = set.add(Place::Yard, asPng(sheetImage(v2Frames.first(9))));
        set.wait(1000);
        set.stage.pointInYard({0, 0});
        set.wait(tickMs);
        QCOMPARE(cellOf(v2).row, 10);
        QCOMPARE(cellOf(v1).row, 0);
        set.wait(2000);
        QCOMPARE(cellOf(v2).row, 0);
    }

    void aPetWithEmptyRowsNeverBlinksOut()
    {
        Set set;
        const Actor& actor = set.add(Place::Desktop, asPng(sheetImage({6, 8, 8, 4, 0, 8, 0, 0, 0})));
        const auto isDrawn = [&actor] { QVERIFY(!actor.frames()->picture(actor.pose().frame, 128).image.isNull()); };
        for (int state = 0; state < sheet::stateRows; ++state) {
            set.stage.perform(actor.id(), nameOf(static_cast<State>(state)));
            set.wait(1500, isDrawn);
        }
        set.put(actor, {500, 200});
        set.mouse = {520, 300};
        set.wait(5 * minute, isDrawn);
    }

    void theTimerSleepsUntilAFrameIsDue()
    {
        Set set;
        set.stage.setManners({.wander = false});
        const Actor& actor = set.add();
        QVERIFY(std::abs(set.ticksInAMinute() - 6 * minute / 1100) < 15);
        set.stage.setManners({.reducedMotion = true});
        const QPointF feet = actor.feet();
        QVERIFY(set.ticksInAMinute() < 15);
        QCOMPARE(actor.feet(), feet);
        set.stage.setYardView({});
        QCOMPARE(set.ticksInAMinute(), 1);
    }
};

QTEST_GUILESS_MAIN(StageTest)
#include "StageTest.moc"
