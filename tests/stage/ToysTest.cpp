#include "stage/Set.h"

#include <QJsonArray>
#include <QTest>

using namespace petyard;
using namespace petyard::testing;

namespace {

constexpr double floorY = 1040;

/// A Set that counts what friends tell, and handles toys as a user does.
struct Playroom : Set {
    explicit Playroom(quint32 seed = 1) : Set(seed)
    {
        QObject::connect(&stage, &Stage::happened, [this](const QString& id, const Event& event) {
            if (std::holds_alternative<events::Played>(event))
                hits.append(id);
            bites += std::holds_alternative<events::Munched>(event) ? 1 : 0;
            meals += std::holds_alternative<events::Snacked>(event) ? 1 : 0;
        });
        QObject::connect(&toys, &ToyBox::bounced, [this](double strength) { bounces.append(strength); });
    }

    Actor& addAt(QPointF feet, Temper temper = Temper::Curious)
    {
        Actor& actor = add(place);
        stage.cast({.id = actor.id(), .temper = temper, .place = place}, actor.frames());
        put(actor, feet);
        return actor;
    }

    Toy& bring(ToyKind kind, const Actor& actor)
    {
        if (!toys.bringOut(kind, actor.id()))
            qFatal("The toy was refused");
        return *toys.find(actor.place(), kind);
    }

    /// Carries it there, and lets go at that speed.
    void fling(const Toy& toy, QPointF to, QPointF velocity = {})
    {
        toys.press(toy.place, toy.kind, toy.base());
        toys.dragTo(to - velocity * 0.06);
        wait(200);
        for (const double left : {0.06, 0.03, 0.0}) {
            wait(30);
            toys.dragTo(to - velocity * left);
        }
        toys.release();
    }

    bool comesTo(const std::function<bool()>& condition, Millis patience = 40'000)
    {
        for (Millis waited = 0; waited < patience && !condition(); waited += tickMs)
            wait(tickMs);
        return condition();
    }

    void point(QPointF position) { place == Place::Yard ? stage.pointInYard(position) : void(mouse = position); }

    ToyPicture shown(const QString& name) const
    {
        const auto found = std::ranges::find_if(
            toys.pictures(), [&name](const ToyPicture& picture) { return picture.name.startsWith(name); });
        return found != toys.pictures().end() ? *found : ToyPicture();
    }

    void setWindows(const QList<ForeignWindow>& windows)
    {
        screens.windows = windows;
        stage.setScreens(screens);
    }

    Place place = fromName<Place>(QTest::currentDataTag()).value_or(Place::Desktop);
    QPointF start = place == Place::Yard ? QPointF(520, 620) : QPointF(520, floorY);
    ToyBox& toys = stage.toys();
    QStringList hits;
    QList<double> bounces;
    int bites = 0;
    int meals = 0;
};

void addPlaces()
{
    QTest::addColumn<bool>("unused");
    QTest::newRow("yard") << true;
    QTest::newRow("desktop") << true;
}

} // namespace

/// Toys and snacks on the fake clock. Unless a test says otherwise, its friends have only the nine rows.
class ToysTest : public QObject {
    Q_OBJECT

private slots:
    void aThrownBallIsFetchedAndBroughtBack_data() { addPlaces(); }
    void aThrownBallIsFetchedAndBroughtBack()
    {
        Playroom room;
        const Actor& pal = room.addAt(room.start);
        const Toy& ball = room.bring(ToyKind::Ball, pal);
        const QPointF takenFrom = ball.spot;
        room.fling(ball, room.start - QPointF(0, 100), {800, -500});
        QVERIFY(room.comesTo([&] { return ball.state == Toy::State::Carried; }));
        QVERIFY(distanceBetween(pal.feet(), takenFrom) > 250);
        QVERIFY(room.bounces.size() >= 2 && room.bounces.last() < room.bounces.first());
        QCOMPARE(room.hits, {pal.id()});
        QVERIFY(room.comesTo([&] { return ball.state == Toy::State::Resting; }));
        QVERIFY(distanceBetween(ball.spot, takenFrom) < 60);
    }

    void friendsPassTheBallToEachOther_data() { addPlaces(); }
    void friendsPassTheBallToEachOther()
    {
        Playroom room;
        const Actor& first = room.addAt(room.start);
        room.addAt(room.start - QPointF(200, 0));
        room.bring(ToyKind::Ball, first);
        QVERIFY2(room.comesTo([&] { return room.hits.size() == 5; }, minute), qPrintable(room.hits.join(' ')));
        QCOMPARE(room.hits.join(""), "00101");
    }

    void theBallIsFetchedFromATitleBar()
    {
        Playroom room;
        room.setWindows({{7, {900, 600, 600, 300}}});
        const Actor& pal = room.addAt(room.start);
        const Toy& ball = room.bring(ToyKind::Ball, pal);
        room.fling(ball, {1200, 400});
        QVERIFY(room.comesTo([&] { return ball.state == Toy::State::Carried; }));
        QCOMPARE(pal.feet().y(), 600);
        QVERIFY(room.comesTo([&] { return ball.state == Toy::State::Resting; }));
        QCOMPARE(ball.spot.y(), floorY);
    }

    void toysRideOnAWindowAndFallWhenItGoes()
    {
        Playroom room;
        room.setWindows({{7, {900, 600, 600, 300}}});
        const Actor& pal = room.addAt({1000, 600});
        const Toy& cushion = room.bring(ToyKind::Cushion, pal);
        QVERIFY(room.comesTo([&] { return pal.doing() == Doing::Dozing; }));
        const QPointF before = cushion.spot;
        room.setWindows({{7, {800, 550, 600, 300}}});
        room.wait(500);
        QCOMPARE(cushion.spot, before - QPointF(100, 50));
        QVERIFY(pal.feet() == cushion.spot && pal.doing() == Doing::Dozing);
        room.setWindows({});
        room.wait(200);
        QVERIFY(cushion.spot.y() > 560 && cushion.spot.y() < 800);
        room.wait(2000);
        QVERIFY(cushion.spot.y() == floorY && pal.feet().y() == floorY && pal.body().lift == 0);
    }

    void theFeatherFollowsThePointerAndIsBatted_data() { addPlaces(); }
    void theFeatherFollowsThePointerAndIsBatted()
    {
        Playroom room;
        const Actor& pal = room.addAt(room.start);
        const Toy& feather = room.bring(ToyKind::Feather, pal);
        room.wait(1000);
        const QPointF pointer = room.start + QPointF(330, -100);
        room.point(pointer);
        QVERIFY(room.comesTo([&] { return distanceBetween(feather.middle(), pointer) < 60; }, 2000));
        room.hits.clear();
        QVERIFY(room.comesTo([&] { return room.hits.size() == 2; }, 7000));
        QVERIFY(!pal.restingBox().translated(pal.feet()).contains(pointer));
        QVERIFY(!room.shown("toy-feather").name.isEmpty() && !room.shown("toy-feather").handle);
        // One that nobody plays with goes back in the box.
        room.stage.setManners({.wander = false});
        room.point(pointer - QPointF(600, 300));
        room.wait(2 * minute + 2000);
        QVERIFY(room.toys.all().isEmpty() && room.toys.pictures().isEmpty());
    }

    void aFriendNapsOnTheCushionAndKeepsItForAPat_data() { addPlaces(); }
    void aFriendNapsOnTheCushionAndKeepsItForAPat()
    {
        Playroom room;
        const Actor& pal = room.addWithClips(room.place);
        room.put(pal, room.start);
        const Toy& cushion = room.bring(ToyKind::Cushion, pal);
        QVERIFY(room.comesTo([&] { return pal.feet() == cushion.spot && pal.clip() == "sit"; }));
        QVERIFY(room.comesTo([&] { return pal.clip() == "sleep"; }, 6000));
        room.stage.pat(pal.id());
        QVERIFY(pal.clip() != "sleep" && pal.pose().anchorOffset.y() < -10);
        QVERIFY(room.comesTo([&] { return pal.clip() == "sleep"; }, 4000));
        QVERIFY(room.comesTo([&] { return pal.doing() == Doing::Resting; }));
        QVERIFY(pal.pose().anchorOffset.isNull() && distanceBetween(pal.feet(), cushion.spot) > 80);
    }

    void aFriendPeeksOutOfTheBox_data() { addPlaces(); }
    void aFriendPeeksOutOfTheBox()
    {
        Playroom room;
        const Actor& pal = room.addAt(room.start);
        const Toy& box = room.bring(ToyKind::Box, pal);
        room.wait(100);
        QVERIFY(room.shown("toy-box").isBehindFriends && room.shown("toy-box-front").name.isEmpty());
        QVERIFY(room.comesTo([&] { return pal.feet() == box.spot; }));
        room.wait(500);
        QVERIFY(room.shown("toy-box-front").depth > pal.feet().y());
        const double low = pal.pose().anchorOffset.y();
        QVERIFY(room.comesTo([&] { return pal.pose().anchorOffset.y() < low - 8 && pal.pose().clip == "gazes"; }));
        room.toys.putAllAway();
        room.wait(100);
        QVERIFY(room.toys.pictures().isEmpty() && pal.pose().anchorOffset.isNull());
    }

    void aSnackIsEatenFromTheHandOrFromAPlate()
    {
        Playroom room;
        const Actor& drawn = room.addWithClips(
            Place::Desktop, {{"eat", QJsonObject{{"frames", QJsonArray{16}}, {"hand", QJsonArray{140, 90}}}}});
        QVERIFY(room.toys.feed(drawn.id(), Snack::Apple));
        QCOMPARE(drawn.clip(), "eat");
        const QPointF hand = drawn.feet() + (QPointF(140, 90) - drawn.pose().frame.anchor) * drawn.scale();
        QVERIFY(distanceBetween(room.shown("snack-apple-0").area.center(), hand) < 1);
        QVERIFY(room.shown("snack-plate").name.isEmpty());
        QVERIFY(room.comesTo([&] { return !room.shown("snack-apple-2").name.isEmpty(); }));
        QVERIFY(room.comesTo([&] { return room.meals == 1; }));
        QVERIFY(room.bites == 3 && room.toys.pictures().isEmpty());

        const Actor& plain = room.add(Place::Yard);
        QVERIFY(room.toys.feed(plain.id(), Snack::Cake));
        QCOMPARE(plain.clip(), "review");
        QVERIFY(room.shown("snack-plate").area.intersects(room.shown("snack-cake-0").area));
        room.stage.pickUp(plain.id());
        QVERIFY(room.toys.pictures().isEmpty() && !room.toys.feed(plain.id(), Snack::Cake));
    }

    void thePlayfulFetchAndTheSleepyNap()
    {
        Playroom room;
        const Actor& sleepy = room.addAt({700, floorY}, Temper::Sleepy);
        const Actor& playful = room.addAt({300, floorY}, Temper::Playful);
        const Toy& ball = room.bring(ToyKind::Ball, sleepy);
        room.fling(ball, {900, 900});
        QVERIFY(room.comesTo([&] { return ball.state == Toy::State::Carried; }));
        QCOMPARE(ball.holder, playful.id());

        room.toys.putAllAway();
        const Toy& cushion = room.bring(ToyKind::Cushion, playful);
        QMap<QString, int> naps;
        for (int second = 0; second < 15 * 60; ++second) {
            room.wait(1000);
            ++naps[cushion.holder];
        }
        QVERIFY(naps[sleepy.id()] > 4 * naps[playful.id()] && naps[playful.id()] > 0);
    }

    void whoMayNotWalkPlaysOnTheSpot_data()
    {
        QTest::addColumn<bool>("unused");
        for (const char* rule : {"stay", "wander", "reducedMotion"})
            QTest::newRow(rule) << true;
    }

    void whoMayNotWalkPlaysOnTheSpot()
    {
        const QString rule = QTest::currentDataTag();
        Playroom room;
        const Actor& pal = room.addAt(room.start);
        room.stage.cast({.id = pal.id(), .place = Place::Desktop, .stays = rule == "stay"}, pal.frames());
        room.stage.setManners({.wander = rule != "wander", .reducedMotion = rule == "reducedMotion"});
        const Toy& ball = room.bring(ToyKind::Ball, pal);
        QVERIFY(room.comesTo([&] { return room.hits.size() == 1; }, 3000));
        room.fling(ball, {900, 500}, {900, -300});
        room.wait(100);
        QCOMPARE(ball.state == Toy::State::Resting, rule == "reducedMotion");
        room.bring(ToyKind::Feather, pal);
        room.point({900, 900});
        room.wait(10'000, [&] { QCOMPARE(pal.feet(), room.start); });
        room.bring(ToyKind::Cushion, pal);
        QVERIFY(room.comesTo([&] { return pal.doing() == Doing::Dozing; }, 8000));
        QCOMPARE(pal.feet(), room.start);
    }

    void toysAtRestCostNoWakeUps()
    {
        Playroom room;
        room.stage.setPresence(nullptr);
        room.stage.setManners({.reducedMotion = true});
        const Actor& pal = room.addAt(room.start);
        const int without = room.ticksInAMinute();
        for (const ToyKind kind : {ToyKind::Ball, ToyKind::Cushion, ToyKind::Box})
            room.fling(room.bring(kind, pal), {1000 + 200.0 * static_cast<int>(kind), 500});
        room.wait(5000);
        QCOMPARE(room.toys.step(room.stage.elapsed()), never);
        QVERIFY(room.ticksInAMinute() <= without + 3);
    }

    void toysWaitOutOfSightAndGoWithTheLastFriend()
    {
        Playroom room;
        const Actor& pal = room.addAt(room.start);
        const Toy& ball = room.bring(ToyKind::Ball, pal);
        QVERIFY(room.comesTo([&] { return ball.state == Toy::State::Carried; }));
        room.stage.setManners({.hidden = true});
        QVERIFY(room.toys.pictures().isEmpty() && !room.toys.bringOut(ToyKind::Box, pal.id()));
        room.stage.setManners({});
        QVERIFY(room.comesTo([&] { return ball.state == Toy::State::Resting; }, 3000));

        room.fling(ball, {2500, 500});
        room.screens.monitors.removeLast();
        room.stage.setScreens(room.screens);
        QVERIFY(ball.spot.x() < 1920);
        room.stage.release(pal.id());
        room.wait(100);
        QVERIFY(room.toys.all().isEmpty() && room.toys.pictures().isEmpty());
    }

    void inRoughPlayNothingLeavesTheScreenOrRestsOnAnother_data() { addPlaces(); }
    void inRoughPlayNothingLeavesTheScreenOrRestsOnAnother()
    {
        Playroom room(5);
        QRandomGenerator random(9);
        for (int index = 0; index < 3; ++index)
            room.addAt(room.start + QPointF(170 * index - 170, 0), static_cast<Temper>(index));
        const Stage::Actors& actors = room.stage.actors();
        const QRectF area = room.place == Place::Yard ? yardView : QRectF(0, 0, 3200, 1080);
        const auto anywhere = [&] {
            return area.topLeft() + QPointF(random.bounded(area.width()), random.bounded(800));
        };
        Millis apartAt = 0;
        const auto check = [&] {
            for (const SharedToy& toy : room.toys.all()) {
                const Footprint seen = toy->footprint().at(toy->base());
                QVERIFY2(distanceBetween(toy->ground->inView(seen), seen.feet) < 1, qPrintable(nameOf(toy->kind)));
            }
            bool areApart = true;
            for (const auto& actor : actors) {
                const Footprint who{actor->feet(), actor->restingBox(), {}};
                // A leap from one monitor to another passes their corners.
                QVERIFY2(actor->doing() == Doing::Leaping ||
                             distanceBetween(actor->ground().inView(who), who.feet) < 20,
                         qPrintable(QDebug::toString(who.feet) + ' ' + actor->clip()));
                for (const auto& other : actors)
                    areApart = areApart && (actor == other || distanceBetween(actor->feet(), other->feet()) > 35);
            }
            apartAt = areApart ? room.stage.elapsed() : apartAt;
            QVERIFY(room.stage.elapsed() - apartAt < 5000);
        };
        for (int turn = 0; turn < 24 && !QTest::currentTestFailed(); ++turn) {
            const Toy& toy = room.bring(static_cast<ToyKind>(turn % 4), *actors[random.bounded(3)]);
            if (toy.kind != ToyKind::Feather)
                room.fling(toy, anywhere(), QPointF(random.bounded(-2500, 2500), random.bounded(-2500, 800)));
            room.point(anywhere());
            room.setWindows({{static_cast<quint32>(turn / 2 + 1), {anywhere(), QSizeF(700, 300)}}});
            room.wait(12'000, check);
        }
        QVERIFY(room.hits.size() > 3);
    }
};

QTEST_GUILESS_MAIN(ToysTest)
#include "ToysTest.moc"
