#include "stage/Set.h"
#include "stage/behaviours/Fishing.h"

using namespace petyard;
using namespace petyard::testing;

namespace {

/// Within a pixel, for a way that grazes an edge.
bool isOnGrass(const Set& set, QPointF feet)
{
    return std::ranges::any_of(QList<QPointF>{{0, 0}, {0, 1}, {0, -1}, {1, 0}, {-1, 0}},
                               [&](QPointF nudge) { return set.stage.lawn().isGrass(feet + nudge); });
}

Actor& addAt(Set& set, int closeness)
{
    Actor& actor = set.add();
    set.stage.cast({.id = actor.id(), .closeness = closeness}, actor.frames());
    set.wait(2000);
    return actor;
}

} // namespace

/// Friends' lives in the yard.
class LawnTest : public QObject {
    Q_OBJECT

private slots:
    void friendsKeepToTheGrassFaceTheirWayAndVisitEverything()
    {
        Set set;
        const Landmarks& at = set.stage.lawn().landmarks();
        QList<QPointF> before;
        for (int count = 0; count < 5; ++count)
            before << set.add().feet();
        QSet<QString> visited;
        int steps = 0;
        set.wait(10 * minute, [&] {
            for (int index = 0; index < before.size() && !QTest::currentTestFailed(); ++index) {
                const Actor& actor = *set.stage.actors()[index];
                const QPointF step = actor.feet() - std::exchange(before[index], actor.feet());
                const QPointF rest = actor.feet() - QPointF(actor.pose().sway, 0);
                const bool isSeated = rest == at.swing.seat || rest == at.jetty.seat;
                QVERIFY(yardView.contains(actor.feet()) && step.manhattanLength() < 35);
                QVERIFY(isOnGrass(set, actor.feet()) || isSeated || actor.doing() == Doing::Leaping);
                if (actor.doing() == Doing::Walking && step.x() != 0 && !actor.isOnOuting()) {
                    QCOMPARE(cellOf(actor).row, step.x() > 0 ? 1 : 2);
                    QVERIFY(distanceBetween(step, {}) < 6);
                    ++steps;
                }
                if (actor.doing() == Doing::Busy)
                    visited << (std::abs(actor.pose().sway) > 10 ? "swing"
                                : rest == at.jetty.seat          ? "pond"
                                : rest == at.bed                 ? "bed"
                                                                 : "");
                if (cellOf(actor).row == 3 && set.clock.running > 2000)
                    visited << "friend";
            }
        });
        QVERIFY(steps > 1000);
        QVERIFY(visited.contains({"swing", "pond", "bed", "friend"}));
    }

    void anyWayLeadsAroundThePondAndTheBed()
    {
        Set set;
        const Lawn& lawn = set.stage.lawn();
        QRandomGenerator random(3);
        const auto anywhere = [&] {
            return lawn.landing({{200 + random.bounded(900.0), 470 + random.bounded(350.0)}, {}, {}});
        };
        qsizetype detours = 0;
        for (int attempt = 0; attempt < 100; ++attempt) {
            QPointF from = anywhere();
            const QPointF to = anywhere();
            const QList<QPointF> corners = lawn.path(from, to);
            QCOMPARE(corners.last(), to);
            detours += corners.size() - 1;
            for (const QPointF corner : corners) {
                for (int percent = 0; percent <= 100; ++percent)
                    QVERIFY(isOnGrass(set, from + (corner - from) * percent / 100));
                from = corner;
            }
        }
        QVERIFY(detours > 20);
    }

    void twelveFriendsDoNotPileUp()
    {
        Set set;
        for (int count = 0; count < 12; ++count)
            set.add();
        // One who hops down in front of another takes a moment to step aside, so only what lasts counts.
        QSet<QString> wereHiding;
        for (int sample = 0; sample < 400; ++sample) {
            set.wait(1500);
            QSet<QString> hiding;
            for (const auto& a : set.stage.actors()) {
                for (const auto& b : set.stage.actors()) {
                    const QRectF body = a->restingBox();
                    const QRectF shared = body.translated(a->feet()) & body.translated(b->feet());
                    if (a != b && a->doing() == Doing::Resting && b->doing() == Doing::Resting &&
                        shared.width() * shared.height() > body.width() * body.height() / 3)
                        hiding << a->id() + ' ' + b->id();
                }
            }
            QVERIFY(!std::exchange(wereHiding, hiding).intersects(hiding));
        }
    }

    void aFriendStepsOutFromBehindAGift()
    {
        Set set;
        const Actor& actor = set.add();
        const QRectF gift = actor.restingBox().translated(600, 700);
        set.stage.setLawnOrnaments({gift}, {});
        set.put(actor, {605, 695});
        set.wait(5000);
        QVERIFY(!gift.intersects(actor.restingBox().translated(actor.feet())));
    }

    void inRainEachIsShelteredOrUnderAnUmbrella()
    {
        Set set;
        for (int count = 0; count < 12; ++count)
            set.add();
        set.stage.setScenery({.weather = Weather::Rain});
        set.wait(minute);
        int sheltered = 0;
        for (const auto& actor : set.stage.actors()) {
            const bool isWet = set.stage.lawn().isWetAt(actor->feet());
            QCOMPARE(actor->pose().prop, isWet ? Prop::Umbrella : Prop::None);
            sheltered += isWet ? 0 : 1;
        }
        QVERIFY(sheltered >= 5 && sheltered < 12);
        set.stage.setScenery({});
        QVERIFY(std::ranges::all_of(set.stage.actors(),
                                    [](const auto& actor) { return actor->pose().prop == Prop::None; }));
    }

    void atNightTheyGoIndoorsUntilAKnock()
    {
        Set set;
        const Actor& actor = set.add();
        set.wait(2 * minute, [&] { QVERIFY(actor.doing() != Doing::Dozing); });
        set.stage.setScenery({.time = TimeOfDay::Night});
        set.wait(minute);
        QCOMPARE(actor.doing(), Doing::Dozing);
        QVERIFY(actor.pose().isIndoors);
        set.stage.knock();
        set.wait(20'000, [&] { QVERIFY(actor.doing() != Doing::Dozing); });
    }

    void aSeatedFriendIsNeverLeftOffTheGrass()
    {
        Set set;
        const Actor& actor = set.add();
        const Landmarks::Perch jetty = set.stage.lawn().landmarks().jetty;
        const auto sendFishing = [&set](const Actor& angler) {
            set.stage.start(angler.id(), std::make_unique<behaviours::Fishing>(angler, set.stage.lawn()));
        };
        const QList<std::function<void()>> endings{
            [&] { set.stage.direct(actor.id(), [](Actor& self, const Surroundings&) { self.endOuting(); }); },
            [&] { set.put(actor, jetty.seat); }, [&] { sendFishing(set.add()); },
            [&] {
                set.stage.setYardView({});
                set.stage.setYardView(yardView);
            }};
        set.stage.setManners({.wander = false});
        for (const auto& end : endings) {
            sendFishing(actor);
            set.wait(10'000);
            set.stage.pat(actor.id());
            set.wait(3000);
            QVERIFY(actor.feet() == jetty.seat && actor.pose().prop == Prop::Rod);
            QCOMPARE(actor.withSpots({}).spots[Place::Yard], jetty.step);
            end();
            set.wait(10'000);
            QVERIFY(isOnGrass(set, actor.feet()) && actor.pose().prop == Prop::None);
        }
    }

    void eachLevelBringsAHabit_data()
    {
        QTest::addColumn<int>("closeness");
        QTest::addColumn<QString>("habits");
        QTest::newRow("1") << 59 << "";
        QTest::newRow("2") << 60 << "waves";
        QTest::newRow("3") << 200 << "waves comes";
        QTest::newRow("4") << 500 << "waves comes rejoices";
        QTest::newRow("5") << 1000 << "waves comes rejoices celebrates";
    }

    void eachLevelBringsAHabit()
    {
        QFETCH(int, closeness);
        QFETCH(QString, habits);
        Set set;
        const Actor& actor = addAt(set, closeness);
        QStringList seen;
        set.stage.pointInYard(actor.feet() + QPointF(90, -60));
        set.wait(300);
        if (cellOf(actor).row == 3)
            seen << "waves";

        // A pointer that keeps moving stops all strolls, so only a wish to come, or an outing, moves it.
        int visits = 0;
        int joys = 0;
        for (int second = 0; second < 600; ++second) {
            const QPointF pointer(second / 60 % 2 == 0 ? 560 : 680, 520 + second / 60 % 2 * 220 + second % 2);
            set.stage.pointInYard(pointer);
            set.wait(1000, [&] {
                visits += actor.doing() == Doing::Walking && !actor.isOnOuting() ? 1 : 0;
                joys += actor.pose().cheer < 1 ? 1 : 0;
            });
        }
        if (visits > 0)
            seen << "comes";
        if (joys > 0)
            seen << "rejoices";
        set.put(actor, {600, 700});
        set.stage.pat(actor.id());
        if (cellOf(actor).row == 8)
            seen << "celebrates";
        QCOMPARE(seen.join(' '), habits);
    }
};

QTEST_GUILESS_MAIN(LawnTest)
#include "LawnTest.moc"
