#include "World.h"

using namespace petyard;
using namespace petyard::farm;
using namespace petyard::testing;

namespace {

const QStringList both{"A", "B"};

struct Story {
    /// Each is `FARM: ORDER`. One after `!` is another command than `farm`, and one after `?` may be refused.
    QStringList steps;
    std::function<void(const Farm& a, const Farm& b)> checkEnd;
    int horses = 24;
};

/// Tells a story once undisturbed, and then again for every commit in it, with the process that commits killed just
/// before it and just after.
struct Teller : World {
    Teller()
    {
        for (const QString& name : both)
            join(name);
    }

    void save(int step)
    {
        stop();
        copyFolder(folder(""), scratch.path(QString::number(step)));
    }

    void goBackTo(int step, int serverDiesAt)
    {
        stop();
        copyFolder(scratch.path(QString::number(step)), folder(""));
        // Its first commit only notes its address.
        serve(serverDiesAt);
    }

    testing::Outcome take(const QString& step, int diesAt = 0) const
    {
        const QString line = step.mid(3).remove('?');
        return line.startsWith('!')
                   ? petyard(step.left(1), line.mid(1).replace("FILE", folder("backup.zip")).split(' '), diesAt)
                   : order(step.left(1), line, diesAt);
    }

    /// Enough to tell whether a step has been taken.
    QList<int> progressOf(const QString& step) const
    {
        const Farm farm = farmOf(step.left(1));
        return step.contains("end-day") ? QList{farm.day}
               : step.contains("wait")
                   ? QList{farm.now()}
                   : QList{static_cast<int>(farm.trips.size()), static_cast<int>(farm.trading.deals.size()),
                           farm.trading.answered + static_cast<int>(farm.trading.outbox.size())};
    }

    void finish(const Story& story, qsizetype from)
    {
        for (const QString& step : story.steps.mid(from)) {
            const testing::Outcome outcome = take(step);
            QVERIFY2(outcome.code == 0 || (outcome.code == 1 && step.contains('?')),
                     qPrintable(step + ": " + outcome.err));
        }
        for (int round = 0, busy = 1; round < 6 && busy > 0; ++round) {
            busy = 0;
            for (const QString& name : both) {
                play(name, "sync");
                const Farm farm = farmOf(name);
                const Outlook& seen = farm.trading.seen;
                if (farm.trips.empty() && !(seen.depot.isEmpty() && seen.horses.empty()))
                    play(name, "collect --team=Clover");
                else if (farm.trips.empty() && farm.trading.deals.empty())
                    continue;
                play(name, "end-day");
                ++busy;
            }
        }
        checkBooks(both, story.horses);
        story.checkEnd(farmOf("A"), farmOf("B"));
    }

    /// False if the process has no such step.
    bool tellWithDeath(const Story& story, int at, int commit, bool isServers)
    {
        const QString& step = story.steps[at];
        goBackTo(at, isServers ? commit : 0);
        if (!isServing())
            return true;
        const QList<int> before = progressOf(step);
        const bool isKilled = take(step, isServers ? 0 : commit).code == -1;
        if (!isKilled && isServing())
            return false;
        ++deaths;
        if (isServers)
            serve();
        const bool isTaken = isServers || progressOf(step) != before;
        for (const QString& name : both)
            play(name, "sync");
        checkBooks(both, story.horses);
        if (!isTaken)
            take(step);
        finish(story, at + 1);
        return true;
    }

    void tell(const Story& story)
    {
        for (int at = 0; at < story.steps.size(); ++at) {
            save(at);
            serve();
            const testing::Outcome outcome = take(story.steps[at]);
            QVERIFY2(outcome.code == (story.steps[at].contains('?') ? 1 : 0),
                     qPrintable(story.steps[at] + outcome.err));
        }
        finish(story, story.steps.size());
        for (int at = 0; at < story.steps.size() && !QTest::currentTestFailed(); ++at) {
            for (const bool isServers : {false, true}) {
                for (int commit = 1; !story.steps[at].contains('!') && tellWithDeath(story, at, commit, isServers);
                     ++commit)
                    QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString("%1, step %2 of the %3")
                                                                         .arg(story.steps[at])
                                                                         .arg(commit)
                                                                         .arg(isServers ? "server" : "farm")));
            }
        }
        qInfo() << deaths << "deaths";
        QVERIFY(deaths >= story.steps.size());
    }

    int deaths = 0;
};

void checkWoolSold(const Farm& a, const Farm& b)
{
    QCOMPARE(a.ledger["wool"]["traded"], -3);
    QCOMPARE(a.ledger["coins"]["traded"], 900);
    QCOMPARE(byGood(b.store)["wool"], 33);
    QCOMPARE(b.ledger["coins"]["traded"], -900);
}

const QString offerWool = "offer B --give=wool=3 --want=coins=900 --team=Pip";
const QString acceptWool = "accept offer-f1-1 --team=Pip";

bool losesItsEscort(Farm farm)
{
    farm = obeyLine(farm, "trip market --team=Pip --escort=Smoky")->changed.value();
    while (!farm.trips.empty() && farm.trips.front().apart == 0 && !farm.isNight())
        farm = obeyLine(farm, "wait 10")->changed.value();
    return !farm.trips.empty() && farm.trips.front().apart > 0;
}

} // namespace

class MarketCrashTest : public QObject {
    Q_OBJECT

private slots:
    void twoBuyersRaceForTheLastPair()
    {
        Teller world;
        {
            const auto market = world.database("market/market.db");
            Exchange record =
                decoded<Exchange>((*market)->query("SELECT record FROM supplier")->first().first().toByteArray())
                    .value();
            record.supplier.horses.resize(2);
            ++record.revision;
            QVERIFY((*market)->run("UPDATE supplier SET record = ?", {QString::fromUtf8(encoded(record))}));
        }
        const Story story{
            {"A: fetch Amber Birch --team=Pip,Clover", "B: ?fetch Amber Birch --team=Pip,Clover", "A: end-day"},
            [](const Farm& a, const Farm& b) {
                const qsizetype won = World::horsesOf(a).size();
                QVERIFY(won == 0 || won == 2);
                QCOMPARE(World::horsesOf(b).size(), 2 - won);
            },
            2};
        world.tell(story);
        // And at the same moment, when each has seen the pair free.
        world.goBackTo(0, 0);
        std::array<QProcess, 2> buyers;
        for (const int index : {0, 1})
            World::start(buyers.at(index),
                         {"--data", world.folder(both[index]), "farm", "fetch", "Amber", "Birch", "--team=Pip,Clover"},
                         0);
        QCOMPARE(World::endOf(buyers[0]).code + World::endOf(buyers[1]).code, 1);
        world.finish(story, story.steps.size());
    }

    /// Each death before the farm's commit has the market acknowledge that slip a second time.
    void aDeliveryIsAcknowledgedTwice()
    {
        Teller().tell({{"A: " + offerWool, "B: " + acceptWool, "A: end-day", "B: end-day"}, checkWoolSold});
    }

    void theBuyersFriendIsDeletedWhileHorsesTravel()
    {
        Teller().tell(
            {{"A: fetch Amber Birch --team=Pip", "A: wait 400", "A: !dismiss Pip", "A: !forget Pip", "A: end-day"},
             [](const Farm& a, const Farm&) { QCOMPARE(a.countAt(Spot::Paddock), 2); }});
    }

    void anEscortIsSeparated()
    {
        Teller world;
        world.play("A", offerWool);
        world.play("B", acceptWool);
        world.play("A", "end-day");
        world.edit("A", [](Farm& farm) {
            for (Hand& hand : farm.hands)
                hand.energy = full;
            while (!losesItsEscort(farm) && farm.day < 2000) {
                ++farm.day;
                farm.changeDice();
            }
        });
        QVERIFY(losesItsEscort(world.farmOf("A")));
        world.tell({{"A: trip market --team=Pip --escort=Smoky", "B: end-day", "A: end-day"},
                    [](const Farm& a, const Farm& b) {
                        checkWoolSold(a, b);
                        QCOMPARE(a.ledger["wool"]["raided"], 0);
                        QVERIFY(a.trips.empty());
                    }});
    }

    void aLentHorseIsOffered()
    {
        Teller world;
        world.play("A", "fetch Amber --team=Pip; end-day; build cart");
        world.edit("A", [](Farm& farm) { std::ranges::find_if(farm.animals, &Animal::isStabled)->trained = true; });
        world.play("A", "end-day; trip market --team=Pip,Clover --cart --horse=Amber");
        const QString sale = "offer-horse Amber B --price=500";
        const QString id = QString("offer-f1-%1").arg(world.farmOf("A").trading.answered + 1);
        world.tell({{"A: ?" + sale, "A: end-day", "A: " + sale, "B: accept-horse " + id + " --team=Pip", "A: sync",
                     "B: end-day"},
                    [](const Farm& a, const Farm& b) {
                        QCOMPARE(World::horsesOf(a).size(), 0);
                        QCOMPARE(a.ledger["coins"]["traded"], 500);
                        const auto amber = std::ranges::find_if(b.animals, &Animal::isStabled);
                        QVERIFY(amber != b.animals.end() && amber->name == "Amber" && amber->trained);
                    }});
    }

    void aFarmIsRestoredFromBeforeItsDeposit()
    {
        Teller world;
        world.play("A", offerWool);
        world.play("B", acceptWool + "; end-day");
        world.tell(
            {{"A: !backup FILE", "A: end-day", "A: !restore FILE", "A: end-day"}, [](const Farm& a, const Farm& b) {
                 checkWoolSold(a, b);
                 QCOMPARE(byGood(a.store)["wool"], 27);
             }});
    }

    void waitingAndSkippingGiveTheSameState()
    {
        Teller world;
        world.play("A", offerWool + " --rounds=2");
        world.play("B", acceptWool + "; end-day");
        world.play("A", "sync");
        const auto recordAfter = [&world](const QStringList& lines) {
            world.goBackTo(100, 0);
            world.play("A", lines.join(';'));
            Farm farm = world.farmOf("A");
            // The guide remembers which commands were used.
            farm.marks.clear();
            return toRecord(farm) + world.host("audit").out;
        };
        world.save(100);
        const QStringList day = QStringList(8, "wait 120") + QStringList{"end-day"};
        QCOMPARE(recordAfter(day + day), recordAfter({"end-day 2"}));
        QCOMPARE(world.farmOf("A").ledger["wool"]["traded"], -6);
        world.goBackTo(100, 0);
        world.tell({{"A: wait 500", "A: end-day"}, [](const Farm& a, const Farm& b) {
                        QCOMPARE(a.ledger["coins"]["traded"], 1800);
                        QCOMPARE(byGood(b.store)["wool"], 36);
                    }});
    }

    void aJoinThatIsCutShortCanBeRepeated()
    {
        Teller world;
        world.found("C");
        const QString join = "join " + world.invitation() + " --as=C";
        world.save(0);
        for (const bool isServers : {false, true}) {
            for (int commit = 1; commit <= 4; ++commit) {
                world.goBackTo(0, isServers ? commit : 0);
                if (world.order("C", join, isServers ? 0 : commit).code != 0) {
                    world.serve();
                    world.order("C", join);
                }
                world.serve();
                QCOMPARE(world.play("C", "neighbours").array().size(), 2);
                QCOMPARE(world.host("members").json().array().size(), 3);
            }
        }
    }
};

QTEST_GUILESS_MAIN(MarketCrashTest)
#include "MarketCrashTest.moc"
