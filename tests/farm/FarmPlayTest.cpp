#include "Game.h"
#include "home/farm/SavedFarm.h"
#include "store/FarmTable.h"
#include "store/Snapshots.h"
#include "support/Program.h"

using namespace petyard;
using namespace petyard::farm;
using namespace petyard::testing;

namespace {

/// Plays through `petyard farm` commands alone. Its twin gets the same orders, and is never stored or restarted.
struct Player : Household {
    Player()
    {
        for (const char* name : {"Ann", "Bo", "Cy"})
            run("invite", {"clover"}, {{"name", name}});
        twin = newFarm(shippedRules(), 7);
        enrol(twin, home->friends());
        play("open --seed=7; door coop open; door barn open; job Cy carer");
    }

    Reply attempt(const QString& line)
    {
        const Request request = requestOf(line);
        if (const Result<Answer> answer = obeyLine(twin, line); answer && answer->changed)
            twin = *answer->changed;
        return run("farm", request.arguments, request.options);
    }

    QJsonValue play(const QString& lines)
    {
        Reply reply;
        for (const QString& line : lines.split(';')) {
            reply = attempt(line);
            QTest::qVerify(reply.code == Reply::Success, qPrintable(line), qPrintable(reply.error), __FILE__, __LINE__);
        }
        return reply.value;
    }

    void restart()
    {
        reopen();
        QCOMPARE(**loadFarmRecord(home->database()), toRecord(twin));
    }

    /// Shops, sees to the horses that are kept, and ends the day. The carer does the rest.
    void liveADay()
    {
        const QJsonValue store = play("status")["store"];
        for (const auto& [good, wanted] : {std::pair("hay", 14), std::pair("meal", 12), std::pair("feed", 24)}) {
            if (const int lack = wanted - store[good].toInt(); lack > 0 && (twin.day > 20 || qstrcmp(good, "hay") == 0))
                attempt(QString("buy %1 %2").arg(good).arg(std::min(lack, twin.coins / 20 + 1)));
        }
        for (const QString& horse : kept)
            attempt("tend " + horse);
        play("end-day");
    }

    /// Lives on until the order is taken.
    QJsonValue insist(const QString& line, bool sells = true)
    {
        Reply reply = attempt(line);
        for (int day = 0; day < 80 && reply.code != Reply::Success; ++day) {
            if (sells)
                attempt("sell");
            liveADay();
            reply = attempt(line);
        }
        QTest::qVerify(reply.code == Reply::Success, qPrintable(line), qPrintable(reply.error), __FILE__, __LINE__);
        return reply.value;
    }

    void liveUntil(const std::function<bool()>& goal)
    {
        for (int day = 0; day < 80 && !goal(); ++day) {
            attempt("sell");
            liveADay();
            restart();
        }
        QVERIFY(goal());
    }

    /// With a restart at every step: dispatch, exchange and arrival among them.
    void followTheTeam()
    {
        for (int step = 0; step < 500 && !twin.trips.empty(); ++step) {
            restart();
            attempt("wait 10").code == Reply::Success ? void() : liveADay();
        }
        restart();
        QVERIFY(twin.trips.empty());
    }

    void getAPair()
    {
        for (const char* order :
             {"buy duck", "buy duck", "buy cow", "buy goat", "buy sheep", "buy goat", "buy sheep", "learn Ann",
              "build pasture", "job Bo grower", "build paddock", "fetch Amber Birch --team=Ann"})
            insist(order);
        kept = {"Amber", "Birch"};
        followTheTeam();
    }

    Farm twin;
    QStringList kept;
};

/// The keys of `before` whose values are not in `after`.
void listChanges(const QJsonValue& before, const QJsonValue& after, const QString& path, QStringList& changed)
{
    if (before.isObject()) {
        for (const QString& key : before.toObject().keys())
            listChanges(before[key], after[key], path.isEmpty() ? key : path + '/' + key, changed);
    } else if (before.isArray() && before.toArray().size() == after.toArray().size()) {
        for (qsizetype index = 0; index < before.toArray().size(); ++index)
            listChanges(before[index], after[index], path, changed);
    } else if (before != after) {
        changed.append(path);
        changed.sort();
    }
}

} // namespace

class FarmPlayTest : public QObject {
    Q_OBJECT

private slots:
    void fromAnEmptyFarmToATrainedHorsesReturnAndAGrownFoal()
    {
        Player player;
        const QList<Friend> friends = player.home->friends();
        player.getAPair();
        player.insist("build cart");
        player.insist("train Amber");
        player.liveUntil([&] { return player.play("pets Amber")["trained"].toBool(); });

        const int takings =
            player.insist("trip outpost --team=Ann,Bo --cart --horse=Amber --spare=8", false)["takings"].toInt();
        player.followTheTeam();
        const int taken = player.twin.ledger["coins"]["outpost"];
        const bool wasRaided =
            std::ranges::any_of(player.twin.ledger, [](const Stock& row) { return row.contains("raided"); });
        QVERIFY(taken > 0 && (wasRaided ? taken < takings : taken == takings));
        QCOMPARE(player.play("pets Amber")["place"], "paddock");
        player.insist("repair");
        player.insist("rest Amber");
        player.liveUntil([&] { return player.play("pets Amber")["energy"] == 100; });

        player.insist("breed Amber Birch --name=Wisp");
        const int bred = player.twin.day;
        player.liveUntil([&] { return player.attempt("pets Wisp").code == Reply::Success; });
        QCOMPARE(player.twin.day - bred, 12);
        player.kept.append("Wisp");
        player.liveUntil([&] { return player.play("pets Wisp")["grown"].toBool(); });
        QCOMPARE(player.twin.day - bred, 12 + 30);
        QCOMPARE(player.play("pets Wisp")["pedigree"], "Foal of Amber and Birch");

        const QJsonArray journey = player.play("herd")["journey"].toArray();
        QCOMPARE(
            std::count_if(journey.begin(), journey.end(), [](const QJsonValue& step) { return step["done"].toBool(); }),
            9);
        QCOMPARE(player.twin.ledger["coins"]["horses"], -800);
        QCOMPARE(player.twin.ledger["animals"]["born"], 1);
        QVERIFY(player.twin.ledger["compost"]["mucked out"] > 100);
        QVERIFY(player.home->friends() == friends);
    }

    void aFoalIsBredAfterAllTwentyFourWereBoughtAndTwentyTwoLost()
    {
        Player player;
        player.getAPair();
        player.insist("build stable");
        for (QStringList left = shippedRules().horses.supplier.mid(2); !left.isEmpty(); left = left.mid(2))
            player.insist("fetch " + left.first(2).join(' ') + " --team=Ann,Bo");
        player.liveUntil([&] { return player.twin.ledger["animals"].value("died") == -22; });
        const QJsonValue herd = player.play("herd");
        QCOMPARE(herd["supplier"].toArray().size(), 0);
        QCOMPARE(herd["horses"].toArray().size(), 2);
        QCOMPARE(player.twin.ledger["animals"]["supplier"], 24);

        player.insist("breed Amber Birch --name=Hope");
        player.liveUntil([&] { return player.attempt("pets Hope").code == Reply::Success; });
        QCOMPARE(player.play("tend Hope")["changes"]["feed"], -1);
    }

    void aRefusalALookAQuoteAndAFailedWriteStoreNothing()
    {
        Player player;
        Database& database = player.home->database();
        const std::optional<qint64> changes = database.number("SELECT total_changes()");
        for (const char* line : {"buy pig", "buy hen --quote", "forecast 30", "pets", "status", "open", "pet nobody"})
            player.attempt(line);
        QCOMPARE(database.number("SELECT total_changes()"), changes);
        QVERIFY(database.run("PRAGMA query_only = ON"));
        QCOMPARE(player.run("farm", {"buy", "hen"}).code, Reply::Refused);
        QCOMPARE(player.play("status")["coins"], 500);
    }

    void aDamagedRecordIsNamedAndLeftAlone()
    {
        Player player;
        const QString sound = toRecord(player.twin);
        for (const QString& record :
             {QString("{}"), sound.left(900), QString(sound).replace("\"coins\":500", "\"coins\":501"),
              QString(sound).replace("\"supplier\"", "\"road\""), QString(sound).replace("\"carer\"", "\"king\"")}) {
            QVERIFY(saveFarmRecord(player.home->database(), record));
            for (const char* action : {"status", "end-day", "open"})
                QVERIFY(player.run("farm", {action}).error.contains("record is damaged"));
            QCOMPARE(**loadFarmRecord(player.home->database()), record);
        }
    }

    void startingOverKeepsTheOldFarmInABackupOrDoesNothing()
    {
        Player player;
        player.play("buy hen --name=Dot; end-day 3");
        const QString backups = player.scratch.folders().backups();
        player.home->autoBackups().wait();
        QVERIFY(QDir(backups).removeRecursively());
        writeBytes(backups, "a file in the folder's place");
        QVERIFY(player.run("farm", {"restart"}).error.contains("backed up"));
        QVERIFY(QFile::remove(backups));

        QCOMPARE(player.run("farm", {"restart"}).error, "");
        QCOMPARE(player.run("farm", {"status"}).value["day"], 1);
        QCOMPARE(player.run("farm", {"pets"}).value.toArray().size(), 3);
        QCOMPARE(player.run("restore", {listSnapshots(backups).first().path}).error, "");
        player.restart();
    }

    void whatIsBroughtHomeArrivesWithItsPaymentOrNeitherDoes()
    {
        Player player;
        Farm rich = player.twin;
        gain(rich, "egg", 2, "a test");
        gain(rich, "wool", 1, "a test");
        QVERIFY(saveFarmRecord(player.home->database(), toRecord(rich)));
        QVERIFY(player.home->database().run(
            "CREATE TRIGGER jam BEFORE INSERT ON farm BEGIN SELECT RAISE(ABORT, 'jam'); END"));
        QCOMPARE(player.run("farm", {"bring", "bale"}).code, Reply::Refused);
        QVERIFY(player.home->keepsakes().gifts.isEmpty());
        QVERIFY(player.home->database().run("DROP TRIGGER jam"));

        QVERIFY(player.run("farm", {"bring", "scarf"}).error.contains("which friend"));
        for (const QString line : {"bring bale", "bring custard", "bring scarf Bo"})
            QCOMPARE(player.run("farm", line.split(' ')).error, "");
        player.reopen();
        QCOMPARE(player.run("farm").value["coins"], 500 - 150 - 20 - 120);
        QCOMPARE(player.run("gift").value[0]["name"], "Hay bale");
        QCOMPARE(player.home->keepsakes().pantry.value(Snack::Custard), 3);
        QCOMPARE(player.home->friends()[1].closeness, 5);
        QVERIFY(QJsonDocument(player.run("memories", {"Bo"}).value.toArray()).toJson().contains("Woolly scarf"));
        for (const Offering& offering : shippedRules().offerings)
            QVERIFY(offering.sort == Bounty::Snack ? fromName<Snack>(offering.id).has_value()
                                                   : player.home->catalog().gift(offering.id) != nullptr);
    }

    void aReleasedFarmOpensWithAllThatItHad()
    {
        Household house;
        house.home.reset();
        writeBytes(house.scratch.folders().database(), readBytes(PETYARD_FIXTURES "/format-6/petyard.db"));
        const auto recordIn = [](Database& database) {
            return QJsonDocument::fromJson((*loadFarmRecord(database))->toUtf8()).object();
        };
        const QJsonObject before = recordIn(**Database::open(house.scratch.folders().database()));
        house.reopen();
        QCOMPARE(listSnapshots(house.scratch.folders().backups()).last().kind, "before-upgrade");
        QStringList changed;
        listChanges(before, recordIn(house.home->database()), {}, changed);
        changed.removeDuplicates();
        QCOMPARE(changed.join(' '), "animals/agility animals/intellect animals/strength hands/xp");
        const QJsonArray hands = before["hands"].toArray();
        for (const QJsonValue hand : hands) {
            if (!hand["away"].toBool())
                QCOMPARE(house.run("farm", {"pets", hand["id"].toString()}).value["level"].toInt(),
                         hand["xp"].toInt() / 100);
        }
        QCOMPARE(house.run("farm", {"pets", "Birch"}).value["strength"], 16);
    }

    void aDamagedRecordDoesNotStopAnUpgrade()
    {
        for (const QString record :
             {"{\"hands\": [", "{}", "[1]", R"({"hands": ["x"], "animals": 3})", R"({"hands": [{}], "carts": "x"})"}) {
            Household house;
            house.home.reset();
            writeBytes(house.scratch.folders().database(), readBytes(PETYARD_FIXTURES "/format-6/petyard.db"));
            QVERIFY(saveFarmRecord(**Database::open(house.scratch.folders().database()), record));
            house.reopen();
            QVERIFY(house.run("farm").error.contains("record is damaged"));
            QCOMPARE(**loadFarmRecord(house.home->database()), record);
        }
    }

    void aBackupCarriesTheFarm()
    {
        Player player;
        const QString file = player.scratch.path("farm.petyard");
        player.run("backup", {file});
        player.run("farm", {"buy", "hen"});
        QCOMPARE(player.run("restore", {file}).error, "");
        player.restart();
    }

    void theCommandLinePlaysAndPrints()
    {
        const Scratch scratch;
        const auto farm = [](const QString& line) { return runPetyard(("farm " + line).split(' ')); };
        QCOMPARE(farm("odds --friendship 1000 --mood 255 --json").json()["large"], 1);
        QVERIFY(farm("status").err.contains("not open"));
        runPetyard({"invite", "pip"});
        farm("open");
        const QString name = "<b>%1%2\x1b[2J";
        QVERIFY(farm("buy hen --name " + name).out.startsWith("<b>%1%2"));
        QVERIFY(farm("buy duck --quote").out.contains("coins=-200"));
        for (const char* look :
             {"help", "status", "pets", "pets Pip", "stall", "herd", "roads", "forecast", "ledger"}) {
            const testing::Outcome shown = farm(look);
            QVERIFY2(shown.code == 0 && shown.out.contains('\n') && !shown.out.contains('\x1b'), look);
        }
        for (const char* line : {"dance", "pet", "pet a b", "odds --mood 3", "status --quote", "buy hen --team Pip"})
            QVERIFY2(farm(line).code == 2, line);
        for (const char* line : {"buy pig", "buy hay 0", "buy hay 9999999999", "wait soon", "door pond open",
                                 "odds --friendship 1001 --mood 1"})
            QVERIFY2(farm(line).code == 1, line);
    }
};

QTEST_GUILESS_MAIN(FarmPlayTest)
#include "FarmPlayTest.moc"
