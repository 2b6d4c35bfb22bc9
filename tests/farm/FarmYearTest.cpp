#include "Game.h"
#include "farm/Crops.h"
#include "farm/Goals.h"

using namespace petyard;
using namespace petyard::farm;
using namespace petyard::testing;

namespace {

struct Year : Game {
    Year() { calm(); }

    /// Ann knows horses. Amber is trained and schooled, and wears a saddle.
    void stableAHorse()
    {
        play("learn Ann; buy meal 60; buy feed 80; end-day 6; build paddock; build cart; fetch Amber Birch "
             "--team=Ann,Bo; end-day;"
             "job Cy groom; buy saddle; equip Amber saddle; train Amber; end-day 4; train Amber --riding; end-day 3; "
             "sell compost; buy feed 90");
    }
    int coinsFrom(const QString& line) { return play(line)["changes"]["coins"].toInt(); }
    QJsonValue goal(const QString& id)
    {
        const QJsonArray goals = play("goals").toArray();
        return *std::find_if(goals.begin(), goals.end(), [&id](const QJsonValue& each) { return each["id"] == id; });
    }
};

} // namespace

class FarmYearTest : public QObject {
    Q_OBJECT

private slots:
    void aGoalIsReachedOnceAndPaidWithTheEveningsTakings()
    {
        Year game;
        QCOMPARE(game.goal("barn").toObject().keys(),
                 (QStringList{"done", "have", "id", "name", "needs", "reward", "summary"}));
        QCOMPARE(game.coinsFrom("buy cow --name=Moo"), -450);
        game.play("sell-animal Moo; buy cow; door barn open; end-day 2");
        QCOMPARE(game.goal("barn")["done"], true);
        QCOMPARE(game.booked("coins", "goals"), game.goal("barn")["reward"].toInt());
    }

    void thereIsAlwaysANextGoal()
    {
        Year game;
        for (const Goal& goal : std::as_const(game.rules.goals))
            game.farm.mark("goal " + goal.id);
        earn(game.farm, 3'000'000, "stall");
        game.play("end-day");
        QVERIFY(nextGoal(game.farm).goal.needs > 3'000'000 && !nextGoal(game.farm).done);
        QCOMPARE(game.goal("collection")["needs"].toInt(), game.play("collection").toArray().size());
    }

    void aStepThatAJobDidCountsForTheGuide()
    {
        Year game;
        game.play("buy hen; choose cat; job Bo carer; end-day 2");
        QCOMPARE(game.play("status")["guide"]["id"], "sell");
    }

    void theTakingsAddUpToWhatThePurseGained()
    {
        Year game;
        game.play("end-day");
        const int before = game.farm.coins;
        gain(game.farm, "wool", 3, "a test");
        game.play("sell; buy cow; buy meal 3; job Bo carer; end-day");
        const QJsonValue takings = game.play("takings");
        QCOMPARE(takings["day"], 2);
        QCOMPARE(takings["total"].toInt(), game.farm.coins - before);
        QCOMPARE(takings["lines"].toArray().size(), 5);
    }

    void demandFallsWithEachPieceAndRecovers()
    {
        Year game;
        gain(game.farm, "wool", 20, "a test");
        gain(game.farm, "egg", 1, "a test");
        const int inOneLot = game.coinsFrom("sell wool=5 --quote");
        QList<int> prices;
        while (prices.size() < 5)
            prices.append(game.coinsFrom("sell wool=1"));
        QCOMPARE(prices.first(), 196);
        QVERIFY(std::ranges::is_sorted(prices, std::greater()) && prices.last() < 98);
        QCOMPARE(std::accumulate(prices.begin(), prices.end(), 0), inOneLot);
        QCOMPARE(game.coinsFrom("sell egg"), 21);
        QVERIFY(game.play("stall")["animals"][4]["earns"].toInt() < 196 / 6);
        game.play("end-day 40");
        QCOMPARE(game.coinsFrom("sell wool=1"), 196);
    }

    void twoTeamsShareOneBuyersDemand()
    {
        Year game;
        gain(game.farm, "cloth", 8, "a test");
        game.play("buy meal 9");
        const int first = game.play("trip market --team=Ann --cargo=cloth=4")["takings"].toInt();
        QVERIFY(game.play("trip market --team=Bo --cargo=cloth=4")["takings"].toInt() < 0.6 * first);
    }

    void aHorseMakesTimeWorthSomethingAndARiderDoesNoWorseThanAWalker()
    {
        Year game;
        game.stableAHorse();
        gain(game.farm, "milk", 30, "a test");
        const auto net = [&game](const QString& trip) {
            const QJsonValue quote = game.play(trip + " --quote");
            return quote["takings"].toInt() - 10 * (quote["meals"].toInt() - quote["spareMeals"].toInt()) -
                   8 * std::max(quote["feed"].toInt() - quote["spareFeed"].toInt() - 2, 0);
        };
        QVERIFY(net("trip outpost --team=Ann,Bo --cart --horse=Amber") >
                1.1 * net("trip outpost --team=Ann,Bo --cart"));
        for (const QString stop : {"market", "waystation", "outpost"})
            QVERIFY(net("trip " + stop + " --team=Ann --horse=Amber") >= net("trip " + stop + " --team=Ann"));
        game.animal("Amber").schooled = false;
        QCOMPARE(game.play("trip market --team=Ann --horse=Amber --quote")["speed"], 1);
    }

    void aScheduleRestsItsHorseAndRepairsItsCart()
    {
        Year game;
        game.stableAHorse();
        gain(game.farm, "cloth", 6, "a test");
        game.play("trip outpost --team=Ann,Bo --cart --horse=Amber --cargo=cloth=2 --rounds=3; end-day 9");
        QCOMPARE(game.booked("cloth", "sold"), -6);
        QVERIFY(game.booked("coins", "repairs") < 0 && game.booked("feed", "eaten in rest") < 0);

        gain(game.farm, "cloth", 2, "a test");
        game.play("trip market --team=Ann --cargo=cloth=1 --rounds=2 --every=0; wait 600");
        QCOMPARE(game.booked("cloth", "sold"), -8);
    }

    void horsesDifferAndAFoalTakesAfterItsParents()
    {
        QSet<QString> builds;
        for (const QJsonValue horse : Game().play("herd")["supplier"].toArray())
            builds.insert(horse["summary"].toString());
        QVERIFY(builds.size() > 18);

        Year game;
        game.stableAHorse();
        game.animal("Amber").agility = game.animal("Birch").agility = 3;
        game.animal("Amber").intellect = game.animal("Birch").intellect = 17;
        game.play("breed Amber Birch --name=Wisp; end-day 12");
        QVERIFY(game.animal("Wisp").agility <= 5 && game.animal("Wisp").intellect >= 16);
    }

    void aHorseOfTheStableIsRiddenAboutTheFarm()
    {
        Year game;
        game.stableAHorse();
        QREFUSES("ride Amber", "stable");
        QREFUSES("move Amber stable", "has none");
        game.play("build stable; end-day 2; move Amber stable; move Birch stable; buy hen --name=Dot");
        QREFUSES("ride Birch", "riding course");
        const int energy = game.hand("Ann").energy;
        game.play("ride Amber; pet Dot");
        QCOMPARE(game.hand("Ann").energy, energy - 1);
        game.play("outing errand");
        QVERIFY(game.play("status")["mount"].isNull());
        QCOMPARE(game.play("chain")[3]["count"].toInt(), -game.booked("feed", "eaten at home"));
    }

    void husbandryBuildsOnTwoTopicsAndTakesSupplies()
    {
        Year game;
        QCOMPARE(game.coinsFrom("learn Ann --quote"), -(150 + 2 * 90 + 6 * 8));
        game.play("buy meal 20; learn Ann seeds; learn Bo joinery");
        QREFUSES("learn Cy", "Seed selection");
        game.play("end-day 2; buy feed 6");
        QREFUSES("learn Cy seeds", "already");
        QCOMPARE(game.play("learn Cy")["changes"], QJsonValue(QJsonObject{{"coins", -150}, {"feed", -6}}));
    }

    void aStalledProjectSaysWhyAndIsNotUrgent()
    {
        Year game;
        game.play("learn Ann");
        game.hand("Ann").sickDays = 3;
        const QJsonArray notes = game.play("end-day")["notes"].toArray();
        QVERIFY(game.told("Learning husbandry: Paused. Ann is ill."));
        QVERIFY(
            std::none_of(notes.begin(), notes.end(), [](const QJsonValue& note) { return note["urgent"].toBool(); }));
    }

    void workIsPaidAndItsPlacesAreLimited()
    {
        Year game;
        game.play("buy hen --name=Dot; buy meal 9; job Ann carer; job Bo carer; end-day");
        QREFUSES("job Cy carer", "no place left");
        QCOMPARE(game.booked("coins", "wages"), -64);
        pay(game.farm, game.farm.coins, "a test");
        game.play("wait 600");
        QVERIFY(!game.animal("Dot").petted);
    }

    void jobsAloneDoNotReachTheTopLevel()
    {
        Year game;
        game.play("buy hen; buy hen; buy hen; job Ann carer; job Bo forager; end-day 60");
        QVERIFY(game.play("pets Ann")["level"].toInt() <= 4);
    }

    void neitherAQuoteNorTheForecastGivesTheRollsAway()
    {
        int quotesRight = 0;
        int forecastsRight = 0;
        for (quint32 seed = 1; seed <= 30; ++seed) {
            Game game(seed);
            game.play("build silo; job Bo forager");
            const QJsonValue quoted = game.play("scythe --quote")["changes"];
            quotesRight += game.play("scythe")["changes"] == quoted ? 1 : 0;
            const int meals = game.play("forecast 2")[1]["meals"].toInt();
            game.play("end-day 2");
            forecastsRight += game.farm.store.value("meal") == meals ? 1 : 0;
        }
        QVERIFY(quotesRight < 18 && forecastsRight < 18);
    }

    void buildingTakesWorkWhichFriendsAndALentCartShorten()
    {
        const auto hoursFor = [](const QString& help) {
            Year game;
            game.rules.buildings.append({.id = "tower", .name = "Tower", .work = 80});
            game.play("buy meal 20; build cart; build tower;" + help);
            int hours = 0;
            for (; !game.farm.has("tower"); hours += game.farm.minute > 480 && game.farm.minute <= 960 ? 1 : 0)
                game.play(game.farm.isNight() ? "end-day" : "wait 60");
            return game.farm.carts.front().lent ? -1 : hours;
        };
        QCOMPARE(hoursFor("status"), 40);
        QCOMPARE(hoursFor("lend-cart on"), 32);
        QVERIFY(hoursFor("job Bo builder") < 30 && hoursFor("hammer; hammer") < 40);

        Year game;
        gain(game.farm, "wool", 1, "a test");
        game.play("buy meal 9; build cart; build big-coop; lend-cart on");
        QREFUSES("trip market --team=Ann,Bo --cart", "lent");
    }

    void whateverIsBuiltCanBeSoldBackAndNothingInItIsLost()
    {
        Year game;
        game.hand("Ann").knowsHorses = true;
        earn(game.farm, 500'000, "a test");
        for (const Building& building : std::as_const(game.rules.buildings))
            game.play("build " + building.id);
        gain(game.farm, "egg", 3, "a test");
        game.play("buy hay 240; end-day 11; incubate egg; make whisk");
        while (game.farm.countAt(Spot::Coop) < 7)
            game.play("buy duck");
        QREFUSES("demolish big-coop", "no place");
        QREFUSES("demolish silo", "feeder");
        game.play("sell-animal " + game.farm.animals.back().id);
        for (auto building = game.rules.buildings.crbegin(); building != game.rules.buildings.crend(); ++building)
            QCOMPARE(game.coinsFrom("demolish " + building->id), building->price / 2);
        QCOMPARE(game.farm.store, (Stock{{"egg", 3}, {"hay", 240}}));
    }

    void aCropTakesItsPatchFromTheGrassAndGrowsOnlyWithWater()
    {
        Year game;
        QREFUSES("plant cabbage", "season");
        QREFUSES("plant turnip 3", "No crop can");
        QREFUSES("plant egg", "no crop");
        game.play("plant turnip; end-day 30");
        QCOMPARE(game.farm.grass[24], 0);
        QREFUSES("reap", "No crop is ripe");
        game.play("water; end-day; job Bo gardener; end-day 3");
        QCOMPARE(game.booked("turnip", "reaped"), 3);
        game.hand("Ann").knowsHorses = true;
        QVERIFY(game.play("build pasture")["message"].toString().contains("crops could earn"));
        QCOMPARE(freeBeds(game.farm).size(), 6);
    }

    void aMachineKeepsTheGradeAndWaitsForRoom()
    {
        Year game;
        gain(game.farm, "large-milk:gold", 5, "a test");
        game.play("build press; end-day; make press");
        QREFUSES("make press", "at work");
        game.play(QString("buy hay %1; end-day").arg(storeRoom(game.farm)));
        QCOMPARE(game.booked("cheese", "made"), 0);
        game.play("sell hay");
        QCOMPARE(game.farm.store, (Stock{{"large-cheese:gold", 4}, {"large-milk:gold", 1}}));
        QCOMPARE(starsOf(game.farm, "cheese"), 3);
    }

    void aRequestIsFilledFromTheStoreOrByATeamThatIsInTime()
    {
        Year game;
        gain(game.farm, "egg", 2, "a test");
        gain(game.farm, "egg:gold", 5, "a test");
        game.farm.board = {{"near", Asker::Baker, "egg", 3, 111, Stop::Home, 900},
                           {"soon", Asker::Ranger, "egg", 2, 222, Stop::Market, 100},
                           {"later", Asker::Weaver, "egg", 2, 333, Stop::Market, 120}};
        QREFUSES("deliver soon", "down the road");
        QCOMPARE(game.coinsFrom("deliver near"), 111);
        QCOMPARE(game.farm.store, (Stock{{"egg:gold", 4}}));
        QCOMPARE(game.play("buy meal 2; trip market --team=Ann")["rewards"], 333);
        game.play("wait 300");
        QCOMPARE(game.booked("coins", "requests"), 444);
        QVERIFY(game.farm.board.empty());
        game.play("end-day 10");
        QVERIFY(!game.play("board").toArray().isEmpty());
    }

    void theFairTakesOneEntryASeasonAndJudgesItInTheMorning()
    {
        Year game;
        game.play("buy hen --name=Dot; job Bo carer; job Cy forager");
        QREFUSES("enter Dot", "days 25 to 27");
        game.play("end-day 24");
        game.animal("Dot").friendship = 1000;
        game.play("enter Dot");
        QREFUSES("enter egg", "had its entry");
        game.play("end-day");
        QCOMPARE(game.booked("coins", "fair"), 2000);
        gain(game.farm, "compost", 1, "a test");
        game.play("end-day 27; enter compost; end-day");
        QCOMPARE(game.booked("coins", "fair"), 2050);
    }

    void outingsBringFindsAndMildDangersThatStatsTurnAside()
    {
        const auto mishapsWith = [](int stat) {
            Year game;
            int mishaps = 0;
            for (int day = 0; day < 150; ++day) {
                game.hand("Ann").strength = game.hand("Ann").agility = game.hand("Ann").intellect = stat;
                game.play("outing explore; wait 180");
                mishaps += game.hand("Ann").sickDays + game.hand("Ann").hurtDays;
                game.play("end-day");
                std::ignore = game.attempt("sell");
            }
            return std::pair(mishaps, game.goal("collection")["have"].toInt());
        };
        const auto [clumsy, found] = mishapsWith(1);
        QVERIFY(clumsy > 15 && mishapsWith(20).first < clumsy / 2);
        QCOMPARE(found, 7);
    }

    void aSuccessorStandsInAndTakesOver()
    {
        Year game;
        game.play("buy hen --name=Dot; outing scout");
        QREFUSES("pet Dot", "outing");
        QREFUSES("successor Ann", "Name another");
        game.play("successor Cy; pet Dot");
        QVERIFY(game.hand("Cy").xp > 0);
        game.friends.removeFirst();
        game.play("status");
        QCOMPARE(game.farm.active, "cy");
    }

    void murkyWaterMakesAnAnimalIllAndNursingMendsIt()
    {
        Year game;
        game.rules.care.murkyIllChance = 9;
        game.farm.murkyDays = 2;
        game.play("buy hen --name=Dot; door coop open; end-day");
        QVERIFY(game.play("pets Dot")["sick"].toBool() && game.animal("Dot").produce.isEmpty());
        game.hand("Ann").intellect = 14;
        game.play("clear-well; nurse Dot");
        QREFUSES("nurse Dot", "no nursing");
        game.play("end-day");
        QVERIFY(!game.play("pets Dot")["sick"].toBool() && !game.animal("Dot").produce.isEmpty());
    }

    void dietsDifferBySpecies()
    {
        Year game;
        gain(game.farm, "wheat", 2, "a test");
        game.play("buy hen --name=Dot; buy pig --name=Rose; treat Dot");
        QVERIFY(game.animal("Dot").fed);
        QREFUSES("treat Dot", "today");
        QREFUSES("treat Rose wheat", "pumpkins");
    }

    void aWellLovedBarnAnimalHasYoungWhereThereIsRoom()
    {
        Year game;
        game.rules.care.birthChance = 1;
        game.play("buy goat --name=Nan; door barn open; end-day 10");
        QCOMPARE(game.animal("Nan").dueDay, 0);
        game.animal("Nan").friendship = 900;
        game.play("end-day");
        QCOMPARE(game.play("pets Nan")["warnings"][0]["kind"], "pregnancy");
        game.play("end-day 7");
        QCOMPARE(game.farm.countAt(Spot::Barn), 2);
        QCOMPARE(game.farm.animals.back().kind, "goat");
    }

    void aFarmWithNothingGetsAHintAndCanEarn()
    {
        Year game;
        pay(game.farm, game.farm.coins, "a test");
        game.hand("Ann").hunger = full;
        QVERIFY(game.play("status")["hint"].toString().contains("errand"));
        for (int errand = 0; errand < 5; ++errand)
            game.play("outing errand; wait 120");
        game.play("buy hen");
        QVERIFY(game.play("status")["hint"].isNull());
    }
};

QTEST_GUILESS_MAIN(FarmYearTest)
#include "FarmYearTest.moc"
