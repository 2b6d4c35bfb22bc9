#include "sprites/BubbleSpot.h"
#include "stage/ActOffers.h"
#include "stage/Set.h"

#include <QTest>

using namespace petyard;
using namespace petyard::testing;

namespace {

QPointF pointOn(const Actor& actor, double partFromTop)
{
    const QRectF box = actor.pose().box.translated(actor.feet());
    return {box.center().x(), box.top() + partFromTop * box.height()};
}

void click(Set& set, const Actor& actor, double partFromTop)
{
    Grip(set.stage, actor, pointOn(actor, partFromTop)).release();
}

void stroke(Set& set, const Actor& actor, int passes)
{
    for (int move = 0; move <= 8 * passes; ++move) {
        set.stage.hover(actor.id(), pointOn(actor, 0.3) + QPointF(5 * std::abs(move % 16 - 8) - 20, 0));
        set.wait(30);
    }
}

/// The part of that time in which it holds.
double partOfTime(Set& set, Millis duration, const std::function<bool()>& holds)
{
    int times = 0;
    for (Millis passed = 0; passed < duration; passed += 1000) {
        set.wait(1000);
        times += holds() ? 1 : 0;
    }
    return 1000.0 * times / static_cast<double>(duration);
}

bool happensWithin(Set& set, Millis duration, const std::function<bool()>& holds)
{
    for (Millis passed = 0; passed < duration && !holds(); passed += 100)
        set.wait(100);
    return holds();
}

} // namespace

/// Touch, motion, company, tempers and the day.
class AliveTest : public QObject {
    Q_OBJECT

private slots:
    void aStrokeAPokeAndTooManyPokesEachHaveTheirReaction()
    {
        Set set;
        set.stage.setManners({.wander = false});
        const Actor& cat = set.addCompanion("tabby");
        set.wait(2000);
        stroke(set, cat, 1);
        QCOMPARE(cat.clip(), "idle");
        stroke(set, cat, 8);
        QCOMPARE(cat.clip(), "petted");
        set.wait(2000);
        QCOMPARE(cat.clip(), "idle");

        for (const char* reaction : {"poked", "poked", "poked", "sulk", "sulk"}) {
            click(set, cat, 0.8);
            QCOMPARE(cat.clip(), reaction);
            set.wait(400);
        }
        stroke(set, cat, 4);
        QCOMPARE(cat.clip(), "petted");
        set.wait(6000);
        click(set, cat, 0.2);
        QVERIFY(cat.clip() == "petted" && cat.pose().cheer < 1);

        QVERIFY(set.stage.act(cat.id(), "sleep"));
        set.wait(2000);
        stroke(set, cat, 4);
        QVERIFY(cat.clip() == "sleep" && cat.pose().cheer < 1);
    }

    void aNineRowPetSwaysSquashesAndBreathesAndNeverWalksInTheAir()
    {
        Set set;
        const Actor& actor = set.add(Place::Desktop);
        set.put(actor, {300, 1040});
        Grip grip(set.stage, actor, pointOn(actor, 0.2));
        for (int step = 0; step < 30; ++step) {
            grip.moveTo({300.0 + 10 * step, 500});
            set.wait(16);
            QCOMPARE(actor.clip(), "idle");
        }
        QVERIFY2(actor.pose().warp.tilt > 10, "its feet trail behind");
        QVERIFY(happensWithin(set, 1000, [&] { return actor.pose().warp.tilt < 0; }));
        set.wait(4000);
        QVERIFY(actor.pose().warp.isNone());

        grip.release();
        QVERIFY(happensWithin(set, 2000, [&] { return actor.pose().warp.squash > 4; }));
        const Frame& frame = actor.pose().frame;
        const Picture plain = actor.frames()->render(frame, 192);
        const Picture squashed = actor.frames()->warped(frame, 192, false, {.squash = 20});
        QVERIFY(std::abs(squashed.image.height() - 0.8 * plain.image.height()) < 3);
        QVERIFY(std::abs(squashed.offset.y() + squashed.image.height() - plain.offset.y() - plain.image.height()) < 3);

        QVERIFY(set.stage.act(actor.id(), "sleep"));
        QSet<int> breaths;
        set.wait(5000, [&] { breaths << actor.pose().warp.squash; });
        QCOMPARE(breaths.size(), 2);
    }

    void aThrownFriendTumblesAndCanCatchAWall()
    {
        Set set;
        const Actor& cat = set.addCompanion("tabby");
        const auto catchesInTenThrows = [&] {
            int catches = 0;
            for (int attempt = 0; attempt < 10; ++attempt) {
                set.put(cat, {700, 1040});
                set.fling(cat, {-1200, -1400});
                int widestTilt = 0;
                set.wait(900, [&] { widestTilt = std::min(widestTilt, cat.pose().warp.tilt); });
                catches += widestTilt < -270 && cat.surface() == Surface::Wall ? 1 : 0;
            }
            return catches;
        };
        const int catches = catchesInTenThrows();
        QVERIFY(catches > 0 && catches < 10);
        set.stage.setManners({.climb = false});
        QCOMPARE(catchesInTenThrows(), 0);
    }

    void itClimbsAWindowRidesWithItAndPerchesOnTop()
    {
        Set set;
        set.screens.windows = {{1, {800, 500, 500, 400}}};
        set.stage.setScreens(set.screens);
        const Actor& cat = set.addCompanion("tabby");
        set.put(cat, {600, 1040});
        QVERIFY(set.stage.act(cat.id(), "climb"));
        QVERIFY(happensWithin(set, 5000, [&] { return cat.surface() == Surface::Wall; }));
        set.wait(1000);
        set.screens.windows[0].frame.translate(100, -50);
        set.stage.setScreens(set.screens);
        QCOMPARE(qRound(cat.feet().x() + cat.pose().anchorOffset.x()), 900);
        QVERIFY(happensWithin(set, 20'000, [&] { return cat.clip() == "perch"; }));
        QCOMPARE(cat.feet().y(), 450);
    }

    void itComesOffAWallForAnAgentOrWhenAsked()
    {
        Set set;
        const Actor& cat = set.addCompanion("tabby", {.temper = Temper::Curious, .place = Place::Desktop});
        const auto climbs = [&] {
            return happensWithin(set, 30 * minute, [&] { return cat.surface() == Surface::Wall; });
        };
        QVERIFY(climbs());
        QVERIFY(set.stage.act(cat.id(), "sit"));
        QVERIFY(happensWithin(set, 3000, [&] { return cat.clip() == "sit" && cat.surface() == Surface::Floor; }));
        QVERIFY(climbs());
        set.stage.setDuty(cat.id(), {clips::waiting});
        QVERIFY(happensWithin(set, 3000, [&] { return cat.clip() == "waiting" && cat.surface() == Surface::Floor; }));
    }

    void theSettingsRuleAllOfIt()
    {
        Set set;
        const Actor& cat = set.addCompanion("tabby", {.temper = Temper::Curious, .place = Place::Desktop});
        const Actor& stayer = set.addCompanion("clover", {.place = Place::Desktop, .stays = true});
        set.stage.setManners({.climb = false});
        const QPointF pinned = stayer.feet();
        QVERIFY(!happensWithin(set, 20 * minute,
                               [&] { return cat.surface() == Surface::Wall || stayer.feet() != pinned; }));
        set.stage.setManners({.wander = false});
        const QPointF spot = cat.feet();
        QVERIFY(!happensWithin(set, 20 * minute, [&] { return cat.feet() != spot; }));
        set.stage.setManners({.reducedMotion = true});
        set.wait(2 * minute);
        const Pose still = cat.pose();
        QVERIFY(!happensWithin(set, 20 * minute, [&] { return cat.pose() != still; }));
    }

    void friendsChaseFollowSitAndNapTogether_data()
    {
        QTest::addColumn<int>("place");
        QTest::newRow("yard") << int(Place::Yard);
        QTest::newRow("desktop") << int(Place::Desktop);
    }

    void friendsChaseFollowSitAndNapTogether()
    {
        QFETCH(int, place);
        Set set;
        set.screens.monitors = {monitorAt({0, 0, 1400, 900})};
        set.stage.setScreens(set.screens);
        const Actor& one = set.addCompanion("tabby", {.temper = Temper::Playful, .place = Place(place)});
        const Actor& other = set.addCompanion("clover", {.temper = Temper::Sleepy, .place = Place(place)});
        QSet<QString> together;
        set.wait(90 * minute, [&] {
            const bool goOneWay =
                one.doing() != Doing::Walking || distanceBetween(one.destination(), other.destination()) < 130;
            if (one.body().clip == other.body().clip && goOneWay && distanceBetween(one.feet(), other.feet()) < 170)
                together << one.body().clip;
        });
        for (const QString& clip : {clips::waving, clips::walk, clips::run, clips::sit, clips::sleep})
            QVERIFY2(together.contains(clip), qPrintable(clip));
    }

    void temperAndTheHourChangeWhatItDoes()
    {
        const auto partSpent = [](Temper temper, int hour, const QStringList& clips) {
            Set set;
            set.clock.wall.setTime({hour, 0});
            const Actor& cat = set.addCompanion("tabby", {.temper = temper, .place = Place::Desktop});
            return partOfTime(set, 90 * minute, [&] { return clips.contains(cat.clip()); });
        };
        const QStringList lying{clips::sleep, clips::lie};
        const QStringList aloft{clips::climb, clips::hang};
        QVERIFY(partSpent(Temper::Sleepy, 12, lying) > 2 * partSpent(Temper::Playful, 12, lying));
        QVERIFY(partSpent(Temper::Curious, 12, aloft) > 1.5 * partSpent(Temper::Calm, 12, aloft));
        QVERIFY(partSpent(Temper::Calm, 12, {clips::sit}) > 1.5 * partSpent(Temper::Playful, 12, {clips::sit}));
        QVERIFY(partSpent(Temper::Calm, 1, lying) > 2 * partSpent(Temper::Calm, 12, lying));
    }

    void itStretchesInTheMorningAndIsGladWhenYouAreBack()
    {
        Set set;
        set.clock.wall.setTime({7, 30});
        set.wait(minute);
        const Actor& cat = set.addCompanion("tabby");
        QVERIFY(happensWithin(set, 20'000, [&] { return cat.clip() == "stretch"; }));
        set.away = true;
        set.wait(2 * minute);
        QCOMPARE(cat.clip(), "sleep");
        set.away = false;
        QVERIFY(happensWithin(set, 6000, [&] { return cat.clip() == "dance" && cat.pose().cheer < 1; }));
    }

    void aSleeperTakesOneTickABreathEvenWhileThePointerMoves()
    {
        Set set;
        const Actor& cat = set.addCompanion("tabby");
        set.wait(1500);
        QVERIFY(set.stage.act(cat.id(), "sleep"));
        set.wait(2000);
        int ticks = 0;
        set.wait(40 * snoreMs, [&] { set.mouse.setX(++ticks); });
        QVERIFY2(ticks <= 42, qPrintable(QString::number(ticks)));
    }

    void closenessUnlocksATrickWhichItShowsAtOnce()
    {
        Set set;
        set.stage.setManners({.wander = false});
        const Actor& cat = set.addCompanion("tabby");
        const QString second = cat.look().tricks().value(1);
        const auto isOffered = [&] { return std::ranges::count(actOffers(cat), second, &ActOffer::action) == 1; };
        QVERIFY(!isOffered() && !happensWithin(set, 30 * minute, [&] { return cat.clip() == second; }));
        set.stage.cast({.id = cat.id(), .place = Place::Desktop, .closeness = 60}, cat.frames());
        QVERIFY(isOffered() && happensWithin(set, minute, [&] { return cat.clip() == second; }));
    }

    void bubblesNeverOverlapOrLeaveTheScreen()
    {
        QRandomGenerator random(3);
        const QRectF area(-200, 50, 1280, 720);
        for (int round = 0; round < 200; ++round) {
            QList<QRectF> taken;
            const QPointF crowd = area.topLeft() + QPointF(random.bounded(1000), random.bounded(600));
            for (int count = 0; count < 8; ++count) {
                const QRectF speaker(crowd + QPointF(random.bounded(200), 0), QSizeF(80, 120));
                const QSizeF size(random.bounded(60, 260), random.bounded(40, 110));
                const QRectF spot = bubbleSpot(speaker, size, area, taken).value_or(QRectF());
                QVERIFY(spot.size() == size && area.contains(spot));
                QVERIFY(std::ranges::none_of(taken, [&spot](const QRectF& other) { return other.intersects(spot); }));
                taken << spot;
            }
        }
        QCOMPARE(bubbleSpot({500, 400, 80, 120}, {100, 40}, area, {}), QRectF(490, 356, 100, 40));
        QVERIFY(!bubbleSpot({500, 400, 80, 120}, {100, 40}, area, {area}));
    }
};

QTEST_GUILESS_MAIN(AliveTest)
#include "AliveTest.moc"
