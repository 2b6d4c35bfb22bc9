#include "Game.h"

using namespace petyard;
using namespace petyard::farm;
using namespace petyard::testing;

namespace {

/// With a paddock, a cart, Birch, the trained mare Amber, Cy as their groom, and 30 wool to sell.
struct Stud : Game {
    Stud()
    {
        calm();
        keepBooksPlain();
        play("learn Ann; buy meal 40; end-day 6; build paddock; build cart; buy feed 90; fetch Amber Birch "
             "--team=Ann,Bo;"
             "end-day; job Cy groom; train Amber; end-day 5; sell compost");
        gain(farm, "wool", 30, "a test");
    }

    Trip& trip() { return farm.trips.front(); }
    void close(Stop from, Stop to, int hours)
    {
        farm.hazards.push_back({Peril::Fire, from, to, farm.now(), farm.now() + hours * hour});
    }
    void waitForHome()
    {
        for (int step = 0; step < 2000 && !farm.trips.empty() && trip().leg != Leg::Gate; ++step)
            play(farm.minute < rules.calendar.dusk ? "wait 10" : "end-day");
    }
};

const QString draft = " --team=Ann,Bo --cart --horse=Amber";

} // namespace

class FarmRoadTest : public QObject {
    Q_OBJECT

private slots:
    void loadsAndSpeedsAreAsQuoted_data()
    {
        QTest::addColumn<QString>("party");
        QTest::addColumn<int>("load");
        QTest::addColumn<int>("minutes");
        // 420 minutes on foot each way. At 1.28 its roads take 150 and 190, to the clock's step.
        QTest::newRow("carriers") << " --team=Ann,Bo" << 60 << 840;
        QTest::newRow("handcart") << " --team=Ann,Bo --cart" << 100 << 840;
        QTest::newRow("horse") << draft << 100 << 680;
        QTest::newRow("ridden") << " --team=Ann --horse=Amber" << 35 << 680;
    }

    void loadsAndSpeedsAreAsQuoted()
    {
        QFETCH(QString, party);
        Stud game;
        game.hand("Ann").strength = 20;
        game.play("buy saddle; equip Amber saddle");
        game.animal("Amber").schooled = true;
        const QString before = toRecord(game.farm);
        const QJsonValue quote = game.play("trip outpost --quote" + party);
        QCOMPARE(toRecord(game.farm), before);
        QTEST(quote["load"].toInt(), "load");
        QTEST(quote["minutes"].toInt(), "minutes");
        QVERIFY(quote["weight"].toInt() <= quote["load"].toInt() &&
                quote["weight"].toInt() > quote["load"].toInt() - 5);

        const int coins = game.farm.coins;
        const int start = game.farm.now();
        const int eaten = game.booked("feed", "eaten on the road");
        game.play("trip outpost" + party);
        // Accepted terms outlast a change of the figures.
        game.rules.travel.horseSpeed = 3;
        game.rules.travel.pays["outpost"] = 9;
        game.waitForHome();
        QCOMPARE(game.farm.now() - start, quote["minutes"].toInt());
        QCOMPARE(game.farm.coins - coins, quote["takings"].toInt());
        QCOMPARE(eaten - game.booked("feed", "eaten on the road"), quote["feed"].toInt() - quote["spareFeed"].toInt());
    }

    void anUnfitPartyIsRefusedWithTheReason()
    {
        Stud game;
        QREFUSES("trip market --team=Ann --cart", "two friends");
        QREFUSES("trip market --team=Ann,Ann", "one friend or two");
        QREFUSES("trip market --team=Ann --horse=Amber", "saddle");
        QREFUSES("trip market --team=Ann,Bo --horse=Amber", "one rider");
        QREFUSES("trip market --team=Ann,Bo --cart --horse=Birch", "not trained");
        QREFUSES("trip market --team=Ann,Bo --cargo=wool=13", "this team takes 60");
        QREFUSES("trip market --team=Ann,Bo --cargo=meal", "Nobody there buys");
        game.play("breed Amber Birch");
        QREFUSES("trip market" + draft, "expecting a foal");
        game.play("cancel " + game.farm.projects.front().id);
        game.friends[0].dismissed = true;
        game.play("status");
        QREFUSES("trip market --team=Bo,Cy --cart --horse=Amber", "husbandry");
        game.play("trip market --team=Bo,Cy --cart");
    }

    void restMendsOnlyTheHorseAndRepairOnlyTheCart()
    {
        Stud game;
        game.play("trip outpost" + draft + "; end-day 3");
        QREFUSES("trip market" + draft, "needs repair");
        game.play("repair");
        QREFUSES("trip market" + draft, "day of rest");
        game.farm.carts.front().wear = 7;
        game.play("rest Amber; wait 950");
        QREFUSES("trip market" + draft, "busy");
        game.play("end-day");
        QCOMPARE(std::pair(game.animal("Amber").energy, game.farm.carts.front().wear), std::pair(100, 7));
        QCOMPARE(game.booked("feed", "eaten in rest"), -2);
    }

    void spareFeedCoversAShortDetour()
    {
        Stud game;
        const int start = game.farm.now();
        game.play("trip market --spare=4" + draft + "; wait 30");
        game.close(Stop::Home, Stop::Market, 10);
        game.waitForHome();
        QVERIFY(game.told("detour") && !game.told("Feed is running out"));
        QCOMPARE(game.farm.now() - start, 100 + 120 + 150);
    }

    void feedRunningOutOnADetourTurnsTheTeamBackOnFoot()
    {
        Stud game;
        const int coins = game.farm.coins;
        game.play("trip outpost --spare=0" + draft + "; wait 100");
        game.close(Stop::Waystation, Stop::Outpost, 14);
        game.play("wait 60");
        QVERIFY(game.told("Feed is running out"));
        QVERIFY(!game.trip().assisted && game.trip().leg == Leg::Back);
        const int turned = game.farm.now() - 10;
        game.waitForHome();
        QCOMPARE(game.farm.now() - turned, 180);
        QCOMPARE(std::pair(game.farm.coins, game.farm.store["wool"]), std::pair(coins, 30));
        QVERIFY(game.animal("Amber").isStabled());
    }

    void aStarvedHorseStandsUntilReliefComes()
    {
        Stud game;
        game.play("trip market --spare=0" + draft + "; wait 50");
        game.close(Stop::Home, Stop::Market, 14);
        game.close(Stop::Home, Stop::Waystation, 14);
        game.play("end-day");
        QVERIFY(game.play("roads")["trips"][0]["summary"].toString().contains("too hungry to walk"));
        const double walked = game.trip().walked;
        game.play("wait 60; relieve " + game.trip().id);
        QCOMPARE(game.trip().walked, walked);
        QREFUSES("relieve " + game.trip().id, "already");
        game.waitForHome();
        QVERIFY(game.farm.trips.empty() && game.animal("Amber").isStabled());
        QCOMPARE(game.booked("coins", "relief"), -20);
    }

    void peopleCartAndCoinsComeHomeEvenIfTheHorseIsLost()
    {
        Stud game;
        const int coins = game.farm.coins + game.play("trip market --quote" + draft)["takings"].toInt();
        game.play("trip market --spare=0" + draft + "; wait 50");
        game.close(Stop::Home, Stop::Market, 14);
        game.close(Stop::Home, Stop::Waystation, 14);
        game.waitForHome();
        QCOMPARE(game.animal("Amber").place, Spot::Gone);
        QVERIFY(game.farm.trips.empty());
        QCOMPARE(game.farm.coins, coins);
    }

    void aFullStoreKeepsTheLoadOnTheCart()
    {
        Stud game;
        game.play("trip outpost --team=Ann,Bo --cart; wait 60; recall " + QString("trip-%1").arg(game.farm.serial + 1));
        game.play(QString("buy hay %1").arg(storeRoom(game.farm)));
        game.waitForHome();
        QVERIFY(game.play("roads")["trips"][0]["summary"].toString().contains("store is full"));
        QREFUSES("trip market --team=Cy,Bo", "waits at the gate");
        QREFUSES("buy meal", "no room");
        game.play("sell hay");
        QVERIFY(game.farm.trips.empty());
        QCOMPARE(game.farm.store["wool"], 30);
    }

    void aRecallRefundsOnceAndFreesTheReservation()
    {
        Stud game;
        const int coins = game.farm.coins;
        for (const char* delay : {"status", "wait 200"}) {
            const QString trip = game.play("fetch Cinder --team=Ann")["id"].toString();
            QCOMPARE(game.farm.coins, coins - 400);
            QREFUSES("fetch Cinder --team=Bo", "reserved already");
            QREFUSES("fetch Dune --team=Bo", "no place");
            QREFUSES("pet Cinder", "You have no");
            game.play(delay + ("; recall " + trip));
            QREFUSES("recall " + trip, "");
            game.play("end-day");
            QCOMPARE(game.farm.coins, coins);
            QCOMPARE(game.play("herd")["supplier"].toArray().size(), 22);
        }
    }

    void aHomeIsDemolishedOnlyIfItsHorsesCanMove()
    {
        Stud game;
        QREFUSES("demolish paddock", "no other home");
        game.play("build stable; end-day 2; trip market" + draft + "; demolish paddock");
        QCOMPARE(game.animal("Birch").place, Spot::Stable);
        QCOMPARE(game.animal("Amber").place, Spot::Road);
        game.waitForHome();
        QCOMPARE(game.animal("Amber").place, Spot::Stable);
        QVERIFY(game.animal("Amber").trained && game.animal("Amber").energy < full);
    }

    void aHorseWithNoPlaceWaitsAtTheGate()
    {
        Stud game;
        game.play("build stable; fetch Cinder Dune --team=Ann,Bo");
        QVERIFY(game.play("demolish stable")["warnings"][0].toString().contains("wait at the gate"));
        game.play("end-day 3");
        QCOMPARE(game.trip().fetched, QStringList{game.animal("Dune").id});
        QCOMPARE(game.play("pets Dune")["place"], "road");
        QCOMPARE(game.animal("Dune").hunger, 0);
        QREFUSES("train Dune", "waits at the gate");
        QVERIFY(game.play("sell-animal Dune --quote")["changes"]["coins"].toInt() > 0);
        game.play("sell-animal Birch");
        QVERIFY(game.farm.trips.empty() && game.animal("Dune").isStabled());
        QCOMPARE(game.booked("coins", "horses"), -4 * 400);
    }

    void aBorrowedOrPromisedHorseCannotBeSoldAndASoldOneCanComeBack()
    {
        Stud game;
        const QString schedule = game.play("trip market --rounds=2 --every=3" + draft)["schedule"].toString();
        QREFUSES("sell-animal Amber", "cannot be sold");
        game.play("end-day");
        QREFUSES("sell-animal Amber", "promised");
        game.play("cancel " + schedule + "; sell-animal Amber");
        game.play("fetch Amber --team=Ann; end-day");
        QVERIFY(game.animal("Amber").isStabled() && game.animal("Amber").trained);
    }

    void aScheduleKeepsItsPricesWaitsWithoutSpendingAndEnds()
    {
        Stud game;
        game.rules.trade.recovery = 1;
        const int takings = game.play("trip market --rounds=3 --no-upkeep --cargo=wool=2" + draft)["takings"].toInt();
        game.play("end-day 4");
        QCOMPARE(game.booked("coins", "market"), 2 * takings);
        QVERIFY(game.play("roads")["schedules"][0]["summary"].toString().contains("needs repair"));
        QCOMPARE(game.farm.store["wool"], 26);
        game.play("repair; rest Amber; end-day 4");
        QCOMPARE(game.booked("coins", "market"), 3 * takings);
        QVERIFY(game.farm.schedules.empty());
    }

    void aFoalTakesTwelveCareDaysWhichCancellingCannotShorten()
    {
        Stud game;
        game.play("sell wool; buy feed 120; breed Amber Birch; end-day 11");
        game.play("cancel " + game.farm.projects.front().id +
                  "; breed Birch Amber --name=Wisp; end-day 11; job Cy rest; end-day");
        QCOMPARE(game.booked("animals", "born"), 0);
        QREFUSES("fetch Cinder --team=Bo", "no place");
        game.play("job Cy groom; end-day");
        const Animal wisp = game.animal("Wisp");
        QCOMPARE((QStringList{wisp.dam, wisp.sire}), (QStringList{game.animal("Amber").id, game.animal("Birch").id}));
        QCOMPARE(wisp.age, 0);
        QREFUSES("train Wisp", "still a foal");
        QREFUSES("breed Amber Birch", "lately");
    }

    void cancelledTrainingReturnsOnlyUneatenFeed()
    {
        Stud game;
        const QString id = game.play("train Birch")["id"].toString();
        game.play("end-day");
        QCOMPARE(game.play("cancel " + id)["changes"], QJsonValue(QJsonObject{{"feed", 3}}));
        QVERIFY(!game.animal("Birch").trained);
    }

    void aFullShiftInThePastureGrowsEightFeedUntilThereIsEnough()
    {
        Stud game;
        game.play("build pasture; end-day; job Bo grower; end-day");
        QCOMPARE(game.booked("feed", "grown"), 8);
        QREFUSES("job Ann grower", "no place left");
        game.play("job Ann forager; sell wool; end-day 30");
        QCOMPARE(game.farm.store["feed"], 100);
        QVERIFY(game.farm.store["meal"] <= 30);
    }

    void workingFriendsDrinkBeforeHorses()
    {
        Stud game;
        game.rules.horses.wellPerDay = 4;
        game.play("tend Amber");
        QVERIFY(game.play("tend Birch")["warnings"][0].toString().contains("well is dry"));
        game.play("job Cy rest; tend Birch");
        QVERIFY(game.animal("Birch").watered);
    }

    void aFriendDeletedOnTheRoadBringsTheCartHomeFirst()
    {
        Stud game;
        game.play("pack Bo meal 3; trip market --rounds=2" + draft);
        game.friends.removeAt(1);
        game.play("status");
        QVERIFY(withId(game.farm.hands, "bo") != nullptr);
        const QJsonArray notes = game.play("end-day 4")["notes"].toArray();
        QVERIFY(notes[0]["summary"].toString().contains("sold"));
        QVERIFY(notes[2]["summary"].toString().contains("called off"));
        QVERIFY(game.farm.schedules.empty() && game.animal("Amber").isStabled());
    }

    void theForecastIsWhatThenHappensWhereChanceHasNoSay()
    {
        Stud game;
        game.play("trip market --rounds=2" + draft);
        const QJsonValue third = game.play("forecast 3")[2];
        game.play("end-day 2");
        game.play("end-day");
        QCOMPARE(game.farm.coins, third["coins"].toInt());
        QCOMPARE(game.farm.store["feed"], third["feed"].toInt());
    }
};

QTEST_GUILESS_MAIN(FarmRoadTest)
#include "FarmRoadTest.moc"
