#include "Game.h"

#include <QRandomGenerator>

using namespace petyard;
using namespace petyard::farm;
using namespace petyard::testing;

namespace {

/// Gives random orders, mostly about things that exist.
struct Meddler : Game {
    explicit Meddler(quint32 seed) : Game(seed), random(seed)
    {
        earn(farm, 2'000'000, "a test");
        rules.travel.fireChance = rules.travel.floodChance = 0.9;
    }

    QString any(const QStringList& words) { return words.isEmpty() ? "none" : words[random.bounded(words.size())]; }
    template <typename List, typename Test = bool (*)(const typename List::value_type&)>
    QString anyOf(
        const List& list, Test test = [](const typename List::value_type&) { return true; })
    {
        QStringList ids;
        for (const auto& each : list) {
            if (std::invoke(test, each))
                ids.append(each.id);
        }
        return any(ids);
    }

    QString wordFor(const QString& place)
    {
        const auto at = [](Spot spot) { return [spot](const Animal& animal) { return animal.place == spot; }; };
        const QMap<QString, std::function<QString()>> words{
            {"F", [&] { return anyOf(farm.hands); }},
            {"A", [&] { return anyOf(farm.animals, &Animal::isOwned); }},
            {"H",
             [&] {
                 return anyOf(farm.animals, [](const Animal& animal) { return animal.isHorse() && animal.isOwned(); });
             }},
            {"S", [&] { return anyOf(farm.animals, at(Spot::Supplier)); }},
            {"W", [&] { return anyOf(farm.animals, at(Spot::Wandering)); }},
            {"K", [&] { return anyOf(rules.kinds); }},
            {"G", [&] { return anyOf(rules.goods); }},
            {"B", [&] { return anyOf(rules.buildings); }},
            {"T", [&] { return anyOf(farm.trips); }},
            {"P", [&] { return random.bounded(4) == 0 ? anyOf(farm.projects) : anyOf(farm.schedules); }},
            {"J",
             [&] {
                 return any(namesOf<Job>() + QStringList{"carer", "carer", "groom", "groom", "rest"});
             }},
            {"N", [&] { return QString::number(random.bounded(1, 9)); }}};
        return words.contains(place) ? words[place]() : any(place.split('|'));
    }

    /// Each `{…}` is a letter of `wordFor`, or words to choose among.
    QString nextOrder()
    {
        static const QStringList forms =
            QString("wait {N}0;wait {N}00;pet {A};harvest {A};gather;fill {coop|barn|bowl};door {coop|barn} "
                    "{open|open|shut};scythe;sow;"
                    "buy {K};buy {G};buy {hay|feed|meal} {N}0;buy feed 20;buy meal {N};sell {G};sell "
                    "{hay|compost};sell {G}={N};"
                    "sell-animal {A};build {B};incubate egg;choose {cat|dog};adopt {W};name {A} Dot;owner {A} {F};"
                    "activate {F};job {F} {J};profession {F} shepherd;eat {F};drink {F};cure {F};pack {F} {G} "
                    "{N};unpack {F} {G};"
                    "equip {F} {hat|boots|satchel|gloves};equip {H} saddle;unequip {F} {hat|satchel};gear {F} satchel "
                    "effect {on|off};"
                    "learn {F};demolish {paddock|stable};fetch {S} --team={F} --spare=0;fetch {S} {S} "
                    "--team={F},{F};tend {H};tend {H};"
                    "train {H};rest {H};breed {H} {H};repair;trip {market|waystation|outpost} --team={F};"
                    "trip {market|outpost} --team={F},{F} --cart --rounds={N};trip market --team={F} --horse={H};"
                    "trip {market|waystation|outpost} --team={F},{F} --cart --horse={H} --spare={0|2} --rounds={1|3};"
                    "recall {T};relieve {T};cancel {P};skip-guide")
                .split(';');
        // Trips are short, so chance alone would seldom meet one that is in need.
        if (!farm.hazards.empty() && !farm.trips.empty() && random.bounded(3) == 0)
            return any({"wait 60", "relieve " + anyOf(farm.trips)});
        QStringList parts = any(forms).replace('}', '{').split('{');
        for (qsizetype index = 1; index < parts.size(); index += 2)
            parts[index] = wordFor(parts[index]);
        return parts.join("");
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

    QRandomGenerator random;
};

int sumOf(const Stock& entries)
{
    return std::accumulate(entries.begin(), entries.end(), 0);
}

/// Counted here afresh, and not by the farm's own audit.
void checkConservation(const Farm& farm, int cartsBuilt)
{
    int coins = farm.coins;
    int feed = farm.store.value("feed");
    QStringList lent;
    for (const Trip& trip : farm.trips) {
        coins += trip.coins;
        feed += trip.cargo.value("feed") + trip.relief.value("feed");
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
    QCOMPARE(farm.ledger["coins"]["horses"], -400 * (24 - farm.countAt(Spot::Supplier)));
    QVERIFY(farm.countAt(Spot::Coop) <= 6 && farm.countAt(Spot::Barn) <= 6);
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
             {"status", "report", "pets", "stall", "herd", "roads", "forecast 1", "ledger", "end-day --quote"})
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
            if (action.changesFarm && action.name != "open")
                untaken.append(action.name);
        }
        for (quint32 seed = 1; seed <= 2; ++seed) {
            Meddler game(seed);
            int cartsBuilt = 0;
            while (game.farm.day <= 1000) {
                const QString order = game.random.bounded(20) == 0 ? "end-day" : game.nextOrder();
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
