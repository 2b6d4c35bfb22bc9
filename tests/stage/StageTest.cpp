#include "support/Yard.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

constexpr QRectF yardView(210, 10, 830, 680);
constexpr Millis minute = 60'000;

struct Set {
    explicit Set(quint32 seed = 1) : stage(clock, seed, shippedLawn(scratch.folders()))
    {
        stage.setYardView(yardView);
        stage.setWorkAreas({QRectF(0, 0, 1920, 1040), QRectF(1920, 200, 1280, 720)});
    }

    Actor& add(Place place = Place::Yard, const QByteArray& sheet = sheetPng())
    {
        writeBytes(scratch.path("sheet.png"), sheet);
        const QString id = QString::number(stage.actors().size());
        stage.cast({.id = id, .place = place}, std::make_shared<Frames>(*decodeSheet(scratch.path("sheet.png"))));
        return *stage.actor(id);
    }

    void wait(Millis duration, const std::function<void()>& afterTick = {})
    {
        letTimePass(clock, stage, duration, afterTick);
    }

    Scratch scratch;
    FakeClock clock;
    Stage stage;
};

} // namespace

class StageTest : public QObject {
    Q_OBJECT

private slots:
    void friendsWanderOnTheGrassAndFaceTheirWay()
    {
        Set set;
        QList<QPointF> before;
        for (int count = 0; count < 5; ++count)
            before << set.add().feet();
        int steps = 0;
        set.wait(10 * minute, [&] {
            for (int index = 0; index < before.size() && !QTest::currentTestFailed(); ++index) {
                const Actor& actor = *set.stage.actors()[index];
                const QPointF step = actor.feet() - std::exchange(before[index], actor.feet());
                const auto isGrass = [&](QPointF nudge) { return set.stage.lawn().isGrass(actor.feet() + nudge); };
                QVERIFY(std::ranges::any_of(QList<QPointF>{{0, 0}, {0, 1}, {0, -1}}, isGrass));
                QVERIFY(yardView.contains(actor.feet()));
                QVERIFY(step.manhattanLength() < 6);
                if (actor.doing() == Actor::Doing::Walking && step.x() != 0) {
                    QCOMPARE(actor.cell().row, step.x() > 0 ? 1 : 2);
                    ++steps;
                }
            }
        });
        QVERIFY(steps > 1000);
    }

    void desktopFriendsKeepToAScreenAndLeaveOneThatGoes()
    {
        Set set;
        const Actor& actor = set.add(Place::Desktop);
        set.stage.pickUp(actor.id());
        set.stage.dragTo(actor.id(), {2500, 400});
        set.stage.letGo(actor.id());
        QCOMPARE(actor.doing(), Actor::Doing::Falling);
        set.wait(1000);
        QCOMPARE(actor.feet(), QPointF(2500, 920));
        set.wait(20 * minute, [&] { QVERIFY(actor.feet().y() == 920 && std::abs(actor.feet().x() - 2560) < 600); });
        QVERIFY(actor.feet().x() != 2500);
        set.stage.setWorkAreas({QRectF(0, 0, 1920, 1040)});
        QVERIFY(actor.feet().x() < 1900 && actor.feet().y() == 1040);
    }

    void withoutWanderAFriendStaysWhereItIsPut()
    {
        Set set;
        set.stage.setManners(false, false);
        const Actor& actor = set.add(Place::Desktop);
        set.stage.pickUp(actor.id());
        set.stage.dragTo(actor.id(), {500, 400});
        set.stage.letGo(actor.id());
        set.wait(5 * minute);
        QCOMPARE(actor.feet(), QPointF(500, 400));
    }

    void aFriendDroppedInThePondStepsOntoTheGrass()
    {
        Set set;
        const Actor& actor = set.add();
        const QPointF pond(950, 640);
        QVERIFY(!set.stage.lawn().isGrass(pond));
        set.stage.pickUp(actor.id());
        set.stage.dragTo(actor.id(), pond);
        set.stage.letGo(actor.id());
        QVERIFY(set.stage.lawn().isGrass(actor.feet()));
        QVERIFY(distanceBetween(actor.feet(), pond) < 120);
    }

    void aFriendIsPutDownWhenItsWindowCloses()
    {
        Set set;
        const Actor& actor = set.add();
        set.stage.pickUp(actor.id());
        set.stage.setYardView({});
        QCOMPARE(actor.doing(), Actor::Doing::Resting);
    }

    void idleResumesAfterAGazeAndAV1PetJustIdles()
    {
        Set set;
        set.stage.setManners(false, false);
        const Actor& v2 = set.add();
        const Actor& v1 = set.add(Place::Yard, asPng(sheetImage(v2Frames.first(9))));
        set.wait(1000);
        set.stage.pointInYard({0, 0});
        set.wait(tickMs);
        QCOMPARE(v2.cell().row, 10);
        QCOMPARE(v1.cell().row, 0);
        set.wait(2000);
        QCOMPARE(v2.cell().row, 0);
    }

    void theTimerSleepsUntilAFrameIsDue()
    {
        Set set;
        set.stage.setManners(false, false);
        const Actor& actor = set.add();
        const auto ticksInAMinute = [&set] {
            int ticks = 0;
            set.wait(1000);
            set.wait(minute, [&ticks] { ++ticks; });
            return ticks;
        };
        QVERIFY(std::abs(ticksInAMinute() - 6 * minute / 1100) < 15);
        set.stage.setManners(true, true);
        const QPointF feet = actor.feet();
        QVERIFY(ticksInAMinute() < 15);
        QCOMPARE(actor.feet(), feet);
        set.stage.setYardView({});
        QCOMPARE(ticksInAMinute(), 1);
    }
};

QTEST_GUILESS_MAIN(StageTest)
#include "StageTest.moc"
