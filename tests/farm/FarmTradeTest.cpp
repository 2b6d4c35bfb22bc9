#include "Game.h"
#include "farm/Stock.h"

using namespace petyard;
using namespace petyard::farm;
using namespace petyard::testing;

namespace {

/// With a paddock, a cart, the trained mare Amber, 30 wool, and neighbours who have not yet posted.
struct Trader : Game {
    Trader()
    {
        calm();
        keepBooksPlain();
        play("learn Ann; buy meal 40; end-day 6; build paddock; build cart; buy feed 90; fetch Amber --team=Ann,Bo;"
             "end-day; job Cy groom; train Amber; end-day 5; sell compost");
        gain(farm, "wool", 30, "a test");
    }

    QString offer(const QString& terms) { return play("offer " + terms)["id"].toString(); }
    QJsonValue row(const QString& look, const QString& id)
    {
        for (QJsonValue each : play(look).toArray()) {
            if (each["id"] == id)
                return each;
        }
        return {};
    }
    /// The minutes until the team is home.
    int travel(const QString& order)
    {
        const int start = farm.now();
        play(order);
        for (int step = 0; step < 500 && !farm.trips.empty(); ++step)
            play(farm.isNight() ? "end-day" : "wait 10");
        return farm.now() - start;
    }
};

} // namespace

/// Trade with the computer-run neighbours, the steward, the outpost and escorts.
class FarmTradeTest : public QObject {
    Q_OBJECT

private slots:
    void neighboursTakeAFairOfferAndDeclineAGreedyOne()
    {
        Trader game;
        QCOMPARE(game.play("neighbours").toArray().size(), 3);
        QVERIFY(game.row("neighbours", "tawny")["computer"].toBool());
        const QString greedy = game.offer("Tawny --give=wool=1 --want=coins=2000 --team=Ann");
        const QString fair = game.offer("Tawny --give=wool=2 --want=coins=100 --rounds=3 --team=Ann");
        QREFUSES("offer Nobody --give=wool=2 --want=coins=100 --team=Ann", "no neighbour");
        for (const char* amount : {"-1", "0", "99999999999", "2.5"})
            QVERIFY(!game.attempt(QString("offer Tawny --give=wool=%1 --want=coins=9 --team=Ann").arg(amount)));
        game.play("end-day");
        QCOMPARE(game.row("offers", greedy)["state"], "declined");
        game.play("end-day 4");
        QCOMPARE(game.row("offers", fair)["roundsDone"], 3);
        QCOMPARE(game.booked("wool", "traded"), -6);
        QCOMPARE(game.booked("coins", "traded"), 300);
    }

    void aNeighboursMeansAreFinite()
    {
        Trader game;
        const QString endless = game.offer("Barley --give=coins=900 --want=hay=40 --rounds=12 --team=Ann,Bo --cart");
        game.play("end-day");
        QCOMPARE(game.row("offers", endless)["state"], "declined");
    }

    void aRoundThatIsNotReadyWaitsAndSpendsNothing()
    {
        Trader game;
        const QString id =
            game.offer("Tawny --give=wool=2 --want=coins=100 --rounds=2 --team=Ann,Bo --cart --horse=Amber");
        game.play("end-day");
        QCOMPARE(game.booked("wool", "traded"), -2);
        game.animal("Amber").hurtDays = 9;
        const Stock ledger = game.farm.ledger["meal"];
        game.play("end-day; wait 300");
        QVERIFY(game.row("offers", id)["summary"].toString().contains("waits"));
        QVERIFY(game.farm.trips.empty());
        QCOMPARE(byGood(game.farm.store)["wool"], 28);
        QCOMPARE(game.booked("meal", "eaten on the road"), ledger["eaten on the road"]);
        // The terms were fixed when it was agreed.
        game.rules.travel.horseSpeed = 9;
        game.animal("Amber").hurtDays = 0;
        const Terms terms = game.farm.trading.deals.front().terms;
        game.play("deliver " + id);
        QCOMPARE(game.farm.trips.front().terms.speed, terms.speed);
        game.play("withdraw " + id + "; end-day");
        QCOMPARE(byGood(game.farm.store)["wool"], 28);
    }

    void neighboursCompeteForHorsesButLeaveAPair()
    {
        Trader game;
        game.rules.market.horseChance = 1;
        game.rules.market.paddock = 30;
        int spared = 0;
        for (Animal& horse : game.farm.animals)
            horse.place = horse.place == Spot::Supplier && ++spared > 5 ? Spot::Gone : horse.place;
        int fewest = 5;
        game.play("sell-animal Amber");
        for (int week = 0; week < 20; ++week) {
            game.play("end-day 7");
            fewest = std::min(fewest, game.farm.countAt(Spot::Supplier));
            for (const bool mare : {true, false})
                QVERIFY(std::ranges::any_of(game.farm.animals, [mare](const Animal& horse) {
                    return horse.place == Spot::Supplier && horse.mare == mare;
                }));
        }
        QVERIFY(fewest < 5);
    }

    void aSupplierWhoIsAwaySellsNothing()
    {
        Trader game;
        game.rules.market.awayChance = 1;
        game.rules.market.firstHorseDay = 0;
        game.play("end-day");
        const int coins = game.farm.coins;
        QREFUSES("fetch Birch --team=Ann", "away");
        QCOMPARE(game.farm.coins, coins);
    }

    void anOfferedHorseStaysHomeUntilTheBuyerConsents()
    {
        Trader game;
        game.play("trip market --team=Ann,Bo --cart --horse=Amber");
        QREFUSES("offer-horse Amber Hazel --price=100", "Amber");
        game.play("end-day; offer-horse Amber Hazel --price=9000; end-day");
        QVERIFY(game.animal("Amber").isStabled());
        game.play("offer-horse Amber Hazel --price=100");
        QREFUSES("offer-horse Amber Tawny --price=100", "Amber");
        QREFUSES("sell-animal Amber", "Amber");
        game.play("end-day 2; collect --team=Ann; end-day");
        QVERIFY(!game.animal("Amber").isOwned());
        QVERIFY(game.farm.trading.neighbours.front().horses.front().horse.trained);
        QCOMPARE(game.booked("coins", "traded"), 100);
    }

    void theStewardAndTheGroomKeepWithinTheirCaps()
    {
        Trader game;
        const int price = game.farm.good("hay").price;
        game.play(QString("steward Bo --sell=wool --keep=hay=40,wool=10 --coins=%1; end-day 6").arg(3 * price + 1));
        QCOMPARE(game.row("caps", "steward-coins")["allowed"], 3 * price + 1);
        QCOMPARE(game.row("caps", "steward-coins")["spent"], 3 * price);
        QCOMPARE(byGood(game.farm.store)["wool"], 10);
        QVERIFY(game.told("has reached the cap"));

        gain(game.farm, "wool", 10, "a test");
        game.play("steward Bo --sell=wool --feed=0 --horse=Amber; end-day 2");
        QVERIFY(game.farm.trips.empty() && byGood(game.farm.store)["wool"] == 20);

        const int feed = game.farm.good("feed").price;
        game.play(QString("steward off; sell feed; job Cy groom --coins=%1; end-day 4").arg(2 * feed));
        QCOMPARE(game.row("caps", "groom-coins")["spent"], 2 * feed);
    }

    void anOutpostIsSuppliedByTripsAndWorksWhileItHasMeals()
    {
        Trader game;
        QREFUSES("trip outpost --team=Ann,Bo --cart --supply=meal=4", "of your own");
        game.play("build outpost");
        QREFUSES("trip outpost --team=Ann,Bo --supply=wool=1", "meals and feed");
        game.play("trip outpost --team=Ann,Bo --cart --supply=meal=4,feed=20; end-day 8");
        QCOMPARE(game.farm.outpost.value("feed"), 20);
        QVERIFY(!game.farm.outpost.contains("meal"));
        QCOMPARE(game.farm.outpost.value("truffle"), 2);
        game.play("repair; trip outpost --team=Ann,Bo --cart --supply=meal=1; end-day 2");
        QCOMPARE(byGood(game.farm.store)["truffle"], 2);
    }

    void aFasterTeamMeetsTheSameFoxesAndKeepsItsEscort()
    {
        const auto lossOf = [](const QString& party, int& minutes) {
            Trader game;
            game.rules.travel.raidChance = 1;
            game.rules.travel.chaseChance = 1;
            game.play("job Cy rest");
            game.hand("Cy").strength = game.hand("Cy").agility = game.rules.work.mostStat;
            minutes = game.travel("trip outpost --cargo=wool=10 --team=Ann,Bo --cart" + party);
            const bool isUnharmed =
                std::ranges::all_of(game.farm.hands, [](const Hand& hand) { return hand.hurtDays == 0; });
            QTest::qVerify(isUnharmed && game.farm.trips.empty(), "all home", "", __FILE__, __LINE__);
            return -game.booked("wool", "raided");
        };
        int onFoot = 0;
        int withHorse = 0;
        int escorted = 0;
        QCOMPARE(lossOf("", onFoot), 4);
        QCOMPARE(lossOf(" --horse=Amber", withHorse), 4);
        QCOMPARE(lossOf(" --horse=Amber --escort=Cy", escorted), 0);
        QVERIFY(withHorse < onFoot);
        QCOMPARE(escorted, withHorse + 2 * shippedRules().travel.chaseMinutes);
    }
};

QTEST_GUILESS_MAIN(FarmTradeTest)
#include "FarmTradeTest.moc"
