#include "Game.h"
#include "farm/Odds.h"

using namespace petyard;
using namespace petyard::farm;
using namespace petyard::testing;

namespace {

/// With one grown animal, Dot, at a friendship of 500 and a mood of 120.
struct Keeping : Game {
    explicit Keeping(const QString& kind = "hen", int day = 1)
    {
        calm();
        farm.day = day;
        play("buy hay 50; buy " + kind + " --name=Dot");
        dot().age = 20;
        dot().friendship = 500;
        dot().mood = 120;
    }

    Animal& dot() { return animal("Dot"); }
    std::pair<int, int> feelings() { return {dot().friendship, dot().mood}; }
};

constexpr int firstOfWinter = 85;

} // namespace

class FarmCareTest : public QObject {
    Q_OBJECT

private slots:
    void wrongWordsAreToldWithTheUsage_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("usage");
        QTest::newRow("too few") << "door coop"
                                 << "An argument is missing."
                                 << "door coop|barn open|shut";
        QTest::newRow("too many") << "buy hen 1 2"
                                  << "\"2\" is one argument too many."
                                  << "buy THING [COUNT] [--name NAME]";
        QTest::newRow("strange option") << "sell a b --cart"
                                        << "There is no option --cart here."
                                        << "sell [GOOD[=COUNT]...]";
        QTest::newRow("quoted look") << "odds --quote"
                                     << "There is no option --quote here."
                                     << "odds --friendship F --mood M [--profession] [--luck L]";
        QTest::newRow("missing option") << "fetch a b"
                                        << "The option --team is missing."
                                        << "fetch HORSE... --team FRIENDS [--spare N]";
    }

    void wrongWordsAreToldWithTheUsage()
    {
        QFETCH(QString, line);
        QFETCH(QString, fault);
        QFETCH(QString, usage);
        const Request request = requestOf(line);
        const Reply reply = Household().run("farm", request.arguments, request.options);
        QCOMPARE(reply.code, Reply::WrongUsage);
        QCOMPARE(reply.error, fault + "\nUsage: petyard farm " + usage);
    }

    void theProduceTable_data()
    {
        QTest::addColumn<QString>("order");
        QTest::addColumn<QString>("row");
        QTest::newRow("200, 150") << "--friendship=200 --mood=150"
                                  << "-0.133 16.7% 4.2%";
        QTest::newRow("200, 255") << "--friendship=200 --mood=255"
                                  << "0.333 48.5% 12.3%";
        QTest::newRow("500, 150") << "--friendship=500 --mood=150"
                                  << "0.167 41.7% 10.5%";
        QTest::newRow("500, 255") << "--friendship=500 --mood=255"
                                  << "0.633 73.5% 18.6%";
        QTest::newRow("1000, 150") << "--friendship=1000 --mood=150"
                                   << "0.667 83.3% 21.1%";
        QTest::newRow("1000, 255") << "--friendship=1000 --mood=255"
                                   << "1.133 100.0% 29.1%";
        QTest::newRow("too little mood") << "--friendship=1000 --mood=149"
                                         << "0.662 0.0% 0.0%";
        QTest::newRow("too little friendship") << "--friendship=199 --mood=255"
                                               << "0.332 0.0% 0.0%";
        QTest::newRow("a profession") << "--friendship=500 --mood=255 --profession"
                                      << "0.966 73.5% 18.6%";
    }

    void theProduceTable()
    {
        QFETCH(QString, order);
        const Household house;
        const QJsonValue odds = house.run("farm", {"odds"}, requestOf("odds " + order).options).value;
        QTEST(QString::asprintf("%.3f %.1f%% %.1f%%", odds["score"].toDouble(), 100 * odds["large"].toDouble(),
                                100 * odds["bonus"].toDouble()),
              "row");
    }

    void produceFollowsTheOdds()
    {
        // Each roll is at score / 2, score / 2 and score, and the score is 1.133 or 0.633.
        const QMap<int, QMap<QString, double>> wanted{
            {1000, {{"iridium", 0.567}, {"gold", 0.246}, {"silver", 0.188}, {"large", 1}}},
            {500, {{"iridium", 0}, {"gold", 0.317}, {"silver", 0.433}, {"large", 0.735}}}};
        constexpr int nights = 1500;
        for (const auto& [friendship, chances] : wanted.asKeyValueRange()) {
            Keeping game;
            QStringList laid;
            for (int night = 0; night < nights; ++night) {
                Animal& dot = game.dot();
                std::tie(dot.friendship, dot.mood, dot.fed, dot.petted) = std::tuple(friendship, 255, true, true);
                wakeAnimals(game.farm);
                laid.append(std::exchange(dot.produce, {}));
            }
            for (const auto& [merit, chance] : chances.asKeyValueRange())
                QVERIFY2(std::abs(static_cast<double>(laid.filter(merit).size()) / nights - chance) < 0.04,
                         qPrintable(merit));
        }
        QCOMPARE(oddsOf(shippedRules().quality, 1000, 149).grades[0], 1.0);
    }

    void aLowMoodMayGiveNothingAndADuckMayGiveAFeather()
    {
        Keeping game("duck");
        const auto share = [&game](int friendship, int mood, const QString& good) {
            int count = 0;
            for (int night = 0; night < 1000; ++night) {
                Animal& dot = game.dot();
                std::tie(dot.friendship, dot.mood, dot.fed, dot.petted, dot.sinceProduce) =
                    std::tuple(friendship, mood, true, true, 2);
                wakeAnimals(game.farm);
                count += std::exchange(dot.produce, {}).value(0).startsWith(good) ? 1 : 0;
            }
            return count / 1000.0;
        };
        QVERIFY(std::abs(share(0, 35, "duck-egg") - 0.5) < 0.05);
        QCOMPARE(share(0, 70, "duck-egg"), 1.0);
        // The table's figure is for a day of middling luck.
        for (const double swing : {0.0, 0.25}) {
            game.rules.quality.luckSwing = swing / game.farm.luck();
            QVERIFY(std::abs(share(1000, 255, "feather") - 0.291 - swing) < 0.05);
        }
    }

    void pettingCountsOnceBeforeSevenAndByTheCarersProfession()
    {
        Keeping game;
        game.play("pet Dot");
        QCOMPARE(game.feelings(), std::pair(515, 150));
        QREFUSES("pet Dot", "petted today");
        game.play("fill coop; end-day; wait 780");
        QREFUSES("pet Dot", "asleep");

        QREFUSES("profession Bo coopmaster", "level 2");
        game.hand("Bo").xp = 200;
        game.play("profession Bo coopmaster; activate Bo; end-day");
        const int before = game.dot().friendship;
        const int annsXp = game.hand("Ann").xp;
        game.play("pet Dot");
        QCOMPARE(game.dot().friendship, before + 30);
        QCOMPARE(game.hand("Ann").xp, annsXp);
        QVERIFY(game.hand("Bo").xp > 200);
    }

    void theMorningSettlesEachNeglect_data()
    {
        QTest::addColumn<QString>("day");
        QTest::addColumn<int>("friendship");
        QTest::addColumn<int>("mood");
        QTest::addColumn<bool>("lays");
        QTest::newRow("hay") << "pet Dot; fill coop" << 515 << 120 + 30 + 20 << true;
        QTest::newRow("grass") << "pet Dot; door coop open" << 515 + 8 << 255 << true;
        QTest::newRow("not petted") << "fill coop" << 500 - (10 - 2) << 120 + 20 - 35 << true;
        QTest::newRow("unfed") << "pet Dot" << 515 - 20 << 150 - 100 << false;
        QTest::newRow("shut out") << "pet Dot; door coop open; wait 300; door coop shut" << 523 - 20 << 127 << false;
        QTest::newRow("let in again") << "pet Dot; door coop open; wait 300; door coop shut; wait 500; door coop open"
                                      << 523 << 255 << true;
        QTest::newRow("too late to graze") << "pet Dot; wait 660; door coop open" << 495 << 50 << false;
    }

    void theMorningSettlesEachNeglect()
    {
        QFETCH(QString, day);
        Keeping game;
        game.play(day + "; end-day");
        QTEST(game.dot().friendship, "friendship");
        QTEST(game.dot().mood, "mood");
        QTEST(!game.dot().produce.isEmpty(), "lays");
    }

    void nobodyGrazesInRainOrWinterAndAHeaterWarmsTheEvening()
    {
        Keeping wet("hen", 3);
        wet.rules.calendar.wetChance = {1, 1, 1, 1};
        wet.play("door coop open; wait 200");
        QVERIFY(!wet.dot().outside && !wet.dot().fed);

        for (const bool isHeated : {false, true}) {
            Keeping game("hen", firstOfWinter);
            game.play(QString(isHeated ? "build coop-heater" : "build barn-heater") + "; door coop open; wait 960");
            QVERIFY(!game.dot().fed);
            QCOMPARE(game.dot().mood, isHeated ? 144 : 96);
        }
    }

    void onlyFedDaysCountTowardGrowingUp()
    {
        Keeping game("cow");
        game.dot().age = 3;
        game.play("end-day; fill barn; end-day");
        QCOMPARE(game.dot().age, 4);
        QREFUSES("harvest Dot", "nothing to harvest");
        game.play("door barn open; end-day");
        const int before = game.dot().friendship;
        game.play("harvest Dot");
        QCOMPARE(game.booked("milk", "harvested"), 1);
        QCOMPARE(game.dot().friendship, before + 5);
    }

    void eggsPileUpAndMilkDoesNot()
    {
        Keeping game;
        game.play("buy cow --name=Moo; door coop open; door barn open; end-day 10; harvest Dot; harvest Moo");
        QCOMPARE(std::pair(game.booked("egg", "harvested"), game.booked("milk", "harvested")), std::pair(7, 1));
    }

    void machinesFeedAndCollectButGiveNothingElse()
    {
        Keeping game("cow");
        QREFUSES("build barn-feeder", "silo");
        game.play("sell hay=47; build silo; build barn-feeder; build barn-grabber; pet Dot; fill barn");
        const int xp = game.hand("Ann").xp;
        game.play("end-day");
        QCOMPARE(game.booked("milk", "grabbed"), 1);
        QCOMPARE(game.dot().friendship, 515);
        QCOMPARE(game.hand("Ann").xp, xp);
        QCOMPARE(std::pair(game.farm.silo, game.farm.barn.trough), std::pair(1, 1));
        game.play("end-day 2");
        QVERIFY(game.told("too little hay in the silo"));
    }

    void woolComesSoonerWithFriendshipAndTheOwnersProfession()
    {
        Keeping game("sheep");
        const auto daysToNextFleece = [&game] {
            int days = 0;
            for (; game.dot().produce.isEmpty(); ++days)
                game.play("pet Dot; end-day");
            game.play("harvest Dot");
            return days;
        };
        game.play("door barn open");
        daysToNextFleece();
        QCOMPARE(daysToNextFleece(), 3);
        game.dot().friendship = 900;
        QCOMPARE(daysToNextFleece(), 2);
        game.hand("Bo").profession = Profession::Shepherd;
        QCOMPARE(daysToNextFleece(), 2);
        game.play("owner Dot Bo");
        QCOMPARE(daysToNextFleece(), 1);
    }

    void trufflesAreFoundOutdoorsAndGradedByWhoPicksThemUp()
    {
        Keeping winter("pig", firstOfWinter);
        for (int day = 0; day < 8; ++day)
            winter.play("pet Dot; door barn open; fill barn; end-day");
        QVERIFY(winter.farm.finds.isEmpty());

        Keeping game("pig");
        game.play("build barn-grabber; door barn open; end-day 8");
        QREFUSES("harvest Dot", "nothing");
        QCOMPARE(game.play("gather")["changes"]["truffle"], 1);
        game.hand("Ann").profession = Profession::Gatherer;
        QCOMPARE(game.play("gather")["changes"]["truffle:iridium"], 1);
    }

    void theCatGainsFromPettingAndADryMorningsBowl()
    {
        Game game;
        game.calm();
        game.play("choose cat --name=Tom; pet Tom; fill bowl; end-day");
        QCOMPARE(game.animal("Tom").friendship, 12 + 6);
        QVERIFY(!game.farm.bowl);
        QREFUSES("choose dog", "already");
        QREFUSES("sell-animal Tom", "family");
        game.rules.calendar.wetChance = {1, 1, 1, 1};
        game.play("fill bowl; end-day");
        QCOMPARE(game.animal("Tom").friendship, 18);
        QVERIFY(game.farm.bowl);
        game.calm();
        game.play("end-day 40");
        QCOMPARE(std::pair(game.animal("Tom").friendship, game.animal("Tom").health), std::pair(24, 100));
    }

    void grassGrowsOutsideWinterAndGivesHayUpToTheSilo()
    {
        Game game;
        game.calm();
        const auto tufts = [&game] { return std::accumulate(game.farm.grass.begin(), game.farm.grass.end(), 0); };
        QCOMPARE(tufts(), 6 * 4);
        QREFUSES("scythe", "silo");
        game.play("build silo");
        for (const auto& [day, chance] : {std::pair(1, 0.5), std::pair(firstOfWinter, 0.165)}) {
            game.farm.day = day;
            const int before = game.farm.silo;
            for (int cut = 0; cut < 80; ++cut) {
                game.farm.grass[0] = 4;
                game.hand("Ann").energy = full;
                game.play("scythe 0");
            }
            QVERIFY(std::abs((game.farm.silo - before) / 320.0 - chance) < 0.07);
        }
        game.play("buy hay 200");
        QCOMPARE(game.farm.silo, 240);
        QREFUSES("scythe", "full");

        game.play("end-day 27");
        QCOMPARE(tufts(), 6 * 4);
        game.play("end-day");
        QVERIFY(tufts() > 100);
        QCOMPARE(*std::ranges::max_element(game.farm.grass), 4);
    }

    void anEggWaitsForRoom()
    {
        Keeping game;
        game.play("build incubator; door coop open; end-day; harvest Dot; incubate egg; buy hen; buy hen; buy hen; buy "
                  "hen; buy duck --name=Last");
        QREFUSES("buy hen", "places are taken");
        game.play("end-day 5");
        QCOMPARE(game.booked("animals", "hatched"), 0);
        game.play("sell-animal Last");
        QCOMPARE(game.booked("animals", "hatched"), 1);
        QCOMPARE(game.farm.animals.back().age, 0);
    }

    void deathComesOnlyAfterTwoWeeksOfWarningsAndIsNeverSkippedInto()
    {
        Keeping game;
        game.keepBooksPlain();
        game.farm.takings.clear();
        QREFUSES("end-day 20", "would die");
        for (int day = 1; day < 14; ++day) {
            const QJsonArray notes = game.play("end-day")["notes"].toArray();
            QVERIFY(notes[0]["urgent"].toBool());
            QVERIFY(day < 4 || notes[0]["summary"].toString().contains(QString("within %1 day").arg(14 - day)));
        }
        game.play("end-day");
        QVERIFY(game.told("Dot has died"));
        QCOMPARE(game.play("pets").toArray().size(), 3);
    }

    void aWandererIsNobodysUntilAdopted()
    {
        Game game;
        game.rules.care.wandererChance = 1;
        game.play("end-day");
        const QString stray = game.play("status")["wanderers"][0]["id"].toString();
        QCOMPARE(game.play("pets").toArray().size(), 3);
        for (const QString& name : {stray, QString("Amber")}) {
            for (const char* action : {"pet ", "pets ", "sell-animal ", "tend "})
                QREFUSES(action + name, "You have no");
        }
        QVERIFY(game.play("adopt " + stray)["warnings"][0].toString().contains("hungry"));
        QCOMPARE(game.play("pets")[3]["id"], stray);
        QVERIFY(game.play("status")["wanderers"].toArray().isEmpty());
        QREFUSES("adopt " + stray, "No wanderer");
        QVERIFY(game.play("sell-animal " + stray)["changes"].toObject().isEmpty());
    }

    void eachWarningShowsAndTheUnfitAreRefused_data()
    {
        QTest::addColumn<QString>("kind");
        for (const char* kind : {"hunger", "thirst", "sickness", "injury", "energy", "bag", "busy"})
            QTest::newRow(kind) << kind;
    }

    void eachWarningShowsAndTheUnfitAreRefused()
    {
        QFETCH(QString, kind);
        Game game;
        game.calm();
        if (kind == "bag")
            game.play("buy satchel; equip Bo satchel; buy meal 28; pack Bo meal 28; gear Bo satchel effect off");
        if (kind == "busy")
            game.play("buy meal 9; learn Bo");
        Hand& bo = game.hand("Bo");
        bo.hunger = kind == "hunger" ? 80 : 0;
        bo.thirst = kind == "thirst" ? 80 : 0;
        bo.sickDays = kind == "sickness" ? 2 : 0;
        bo.hurtDays = kind == "injury" ? 2 : 0;
        bo.energy = kind == "energy" ? 10 : full;
        const QJsonValue warning = game.play("pets Bo")["warnings"][0];
        QCOMPARE(warning["kind"], kind);
        QREFUSES("job Bo forager", warning["summary"].toString());
        QREFUSES("trip market --team=Bo", warning["summary"].toString());

        // Everything but a bag passes by itself.
        game.play(kind == "bag" ? "unpack Bo meal 10" : "end-day 6");
        game.play("job Bo forager");
    }

    void gearWorksAndShowsBySeparateSwitches()
    {
        Keeping game;
        const auto costOfAChore = [&game] {
            game.play("end-day; pet Dot");
            return full - game.hand("Ann").energy;
        };
        game.play("buy gloves; equip Ann gloves; gear Ann gloves display off");
        QCOMPARE(costOfAChore(), 1);
        game.play("gear Ann gloves display on; gear Ann gloves effect off");
        QCOMPARE(costOfAChore(), 2);
        QREFUSES("equip Dot gloves", "cannot wear");
        game.play("buy meal 40");
        QREFUSES("pack Ann meal 40", "at most");
    }

    void reserveFriendsWorkAndTrainAndNeverComeToLastingHarm()
    {
        Keeping game;
        const int strength = game.hand("Cy").strength;
        game.play("job Bo carer; job Cy strength; job Ann forager; end-day 3");
        QCOMPARE(game.booked("egg", "harvested"), 2);
        QCOMPARE(game.dot().friendship, 500 + 3 * (15 + 8));
        QCOMPARE(game.hand("Cy").strength, strength + 3);
        QVERIFY(game.booked("meal", "foraged") > 3);

        game.rules.calendar.wetChance = {1, 1, 1, 1};
        game.rules.work.coldChance = 1;
        game.play("sell-animal Dot; job Ann agility; end-day 200");
        QVERIFY(game.hand("Ann").health > 0);
        game.play("job Ann rest; end-day 10");
        const Hand& ann = game.hand("Ann");
        QCOMPARE((QList{ann.health, ann.hunger, ann.sickDays, ann.energy}), (QList{100, 0, 0, 100}));
    }

    void aDeletedFriendLeavesTheirThingsAndTheirAnimals()
    {
        Keeping game;
        game.play("buy hat; equip Ann hat; pack Ann hay 5; learn Ann");
        game.friends.removeFirst();
        game.play("status");
        QCOMPARE(game.farm.store, (Stock{{"feed", 6}, {"hat", 1}, {"hay", 50}}));
        QCOMPARE(game.farm.active, "bo");
        QCOMPARE(game.dot().owner, "bo");
        QVERIFY(game.farm.projects.empty());
    }
};

QTEST_GUILESS_MAIN(FarmCareTest)
#include "FarmCareTest.moc"
