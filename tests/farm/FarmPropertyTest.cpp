#include "Game.h"
#include "RandomOrders.h"

using namespace petyard;
using namespace petyard::farm;
using namespace petyard::testing;

namespace {

struct Meddler : Game {
    explicit Meddler(quint32 seed) : Game(seed), orders(farm, seed)
    {
        earn(farm, 20'000'000, "a test");
        rules.travel.fireChance = rules.travel.floodChance = 0.9;
        rules.market.horseChance = 0.8;
        // Chance alone seldom gets that far.
        play("buy satchel 3; equip Ann satchel; equip Bo satchel; equip Cy satchel");
    }

    void meddleWithFriends()
    {
        Friend& pal = friends[random.bounded(friends.size())];
        if (pal.dismissed && random.bounded(3) == 0)
            pal = {.id = "new" + QString::number(farm.day), .name = "New"};
        else
            pal.dismissed = !pal.dismissed && random.bounded(2) == 0;
        enrol(farm, friends);
    }

    RandomOrders orders;
    QRandomGenerator& random = orders.random;
};

int sumOf(const Stock& entries)
{
    return std::accumulate(entries.begin(), entries.end(), 0);
}

/// Counted here afresh, and not by the farm's own audit.
void checkConservation(const Farm& farm, int cartsBuilt)
{
    int coins = farm.coins;
    int feed = farm.store.value("feed") + farm.outpost.value("feed");
    QStringList lent;
    for (const Trip& trip : farm.trips) {
        coins += trip.coins;
        feed += trip.cargo.value("feed") + trip.relief.value("feed") + trip.crate.value("feed");
        lent += trip.party.team + trip.fetched + QStringList{trip.party.cart, trip.party.horse};
    }
    for (const Hand& hand : farm.hands)
        feed += hand.bag.value("feed");
    for (const Project& project : farm.projects)
        feed += project.feed;
    QCOMPARE(coins, sumOf(farm.ledger["coins"]));
    QCOMPARE(feed, sumOf(farm.ledger["feed"]));
    QCOMPARE(std::ssize(farm.carts), cartsBuilt);
    for (const Cart& cart : farm.carts)
        QVERIFY(lent.count(cart.id) <= 1);
    for (const Animal& animal : farm.animals)
        QCOMPARE(lent.count(animal.id), animal.place == Spot::Road ? 1 : 0);
    QCOMPARE(std::ranges::count_if(farm.animals, &Animal::isHorse), 24 + farm.ledger["animals"]["born"]);
    QCOMPARE(farm.ledger["coins"]["horses"], -400 * farm.ledger["animals"]["supplier"]);
    for (const Spot house : {Spot::Coop, Spot::Barn})
        QVERIFY(farm.countAt(house) <= (farm.has("big-" + nameOf(house)) ? 10 : 6));
    for (const Spot home : {Spot::Paddock, Spot::Stable})
        QVERIFY(farm.countAt(home) <= (farm.has(nameOf(home)) ? 3 : 0));
}

/// Skipping three days, against ten minutes at a time with every look and a trip through the record in between.
void checkSteppingEqualsSkipping(const Farm& start)
{
    const Result<Answer> skipped = obeyLine(start, "end-day 3");
    Farm stepped = start;
    while (stepped.day < start.day + 3) {
        const Result<Answer> waited = obeyLine(stepped, "wait 10");
        stepped = *(waited ? waited : obeyLine(stepped, "end-day"))->changed;
        if (stepped.minute % 240 != 0)
            continue;
        const QString record = toRecord(stepped);
        for (const char* look :
             {"status", "report", "pets", "stall", "herd", "roads", "forecast 1", "ledger", "goals", "board", "fair",
              "collection", "takings", "chain", "offers", "neighbours", "depot", "caps", "end-day --quote"})
            QVERIFY(!obeyLine(stepped, look)->changed);
        QCOMPARE(toRecord(stepped), record);
        stepped = *fromRecord(record, *start.rules);
    }
    QCOMPARE(bool(skipped),
             stepped.ledger.value("animals").value("died") == start.ledger.value("animals").value("died"));
    if (skipped) {
        // The guide remembers which commands were used.
        stepped.marks = skipped->changed->marks;
        QCOMPARE(toRecord(stepped), toRecord(*skipped->changed));
    }
}

} // namespace

class FarmPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void aThousandDaysOfRandomOrdersKeepEveryRule()
    {
        QStringList untaken;
        for (const Action& action : actions()) {
            if (action.changesFarm && !QStringList{"open", "restart", "join", "leave", "sync"}.contains(action.name))
                untaken.append(action.name);
        }
        for (quint32 seed = 1; seed <= 2; ++seed) {
            Meddler game(seed);
            int cartsBuilt = 0;
            while (game.farm.day <= 500) {
                const QString order = game.random.bounded(20) == 0 ? "end-day" : game.orders.nextOrder();
                const Result<Answer> answer = game.attempt(order);
                QVERIFY(answer || !answer.error().message.isEmpty());
                if (answer)
                    untaken.removeOne(order.section(' ', 0, 0));
                cartsBuilt += answer && order == "build cart" ? 1 : 0;
                checkConservation(game.farm, cartsBuilt);
                if (order == "end-day" && game.farm.day % 10 == 0)
                    game.meddleWithFriends();
                if (game.random.bounded(800) == 0)
                    checkSteppingEqualsSkipping(game.farm);
                if (QTest::currentTestFailed())
                    QFAIL(qPrintable(QString("Seed %1, day %2: %3").arg(seed).arg(game.farm.day).arg(order)));
            }
        }
        QCOMPARE(untaken.join(' '), "");
    }
};

QTEST_GUILESS_MAIN(FarmPropertyTest)
#include "FarmPropertyTest.moc"
