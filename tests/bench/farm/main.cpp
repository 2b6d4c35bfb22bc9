// Seeded players show that the farm is worth a year. Usage: FarmPlayers [SEEDS]. It exits with 1 on a miss.
#include "Player.h"
#include "farm/Game.h"
#include "farm/Goals.h"
#include "farm/RandomOrders.h"

#include <QTextStream>

using namespace petyard;
using namespace petyard::testing;

namespace {

constexpr int year = 112;
constexpr int season = 28;
constexpr int openingsPerSeed = 40;

/// From words such as `3*buy hen`.
QStringList wishesOf(const QString& text)
{
    QStringList wishes;
    for (const QString& wish : text.split(';'))
        wishes.insert(wishes.size(), wish.contains('*') ? wish.section('*', 0, 0).toInt() : 1, wish.section('*', -1));
    return wishes;
}

const QString kit =
    "buy gloves;equip Ann gloves;build silo;build cart;buy hat 3;equip Bo hat;equip Cy hat;equip Dee hat;";
const QString finery =
    "build scarecrow;build bunting;build lamp;build beehives;build pond;build fountain;build windmill;"
    "build statue;build balloon";

Strategy mixed()
{
    return {"Some of everything",
            wishesOf("3*buy hen;buy duck;buy cow;" + kit +
                     "buy goat;buy sheep;buy duck;buy hen;job Dee carer;buy pig;buy sheep;buy cow;"
                     "build whisk;learn Bo seeds;build press;build field;build loom;build big-coop;2*buy duck;2*buy "
                     "hen;build big-barn;buy goat;"
                     "2*buy pig;buy sheep;build coop-heater;build barn-heater;" +
                     finery),
            true};
}

QList<Strategy> specialists()
{
    return {{"Poultry and crops",
             wishesOf("3*buy hen;3*buy duck;" + kit +
                      "build whisk;learn Bo seeds;job Dee carer;build field;build big-coop;2*buy hen;2*buy duck;"
                      "build coop-heater;" +
                      finery),
             true},
            {"Dairy", wishesOf("buy cow;buy cow;buy goat;" + kit +
                               "buy goat;buy cow;buy goat;job Dee carer;build press;build big-barn;2*buy cow;"
                               "2*buy goat;build barn-heater;" +
                               finery)},
            {"Wool and truffles", wishesOf("buy hen;buy hen;buy hen;buy sheep;buy sheep;" + kit +
                                           "buy pig;buy sheep;2*buy pig;job Dee carer;build loom;build big-barn;"
                                           "2*buy sheep;2*buy pig;build barn-heater;" +
                                           finery)}};
}

Player playedUntil(Player player, int day)
{
    while (player.farm.day <= day)
        player.playDay();
    return player;
}

Player idler(quint32 seed)
{
    Player player(shippedRules(), seed,
                  {"Idle", wishesOf("3*buy hen;buy duck;buy sheep;build silo;buy goat;buy cow;buy sheep;buy pig;buy "
                                    "duck;buy hen;buy cow;build big-coop;"
                                    "2*buy duck;2*buy hen;build big-barn;buy goat;2*buy pig;buy sheep")});
    while (player.farm.day <= year)
        player.skipDay();
    player.give("sell");
    return player;
}

/// Against the same farm without one, a season after it is trained. It bears every cost from the study on, and earns no
/// goal's reward.
int gainFromHorse(const Player& start)
{
    Player without = start;
    Player with = start;
    without.wishFor({});
    with.wishFor(wishesOf("learn Dee;build paddock;fetch Amber --team=Dee;train Amber"));
    while (std::ranges::none_of(with.farm.animals, &farm::Animal::trained) && with.farm.day < 2 * year)
        with.playDay();
    const int last = with.farm.day + season - 1;
    const auto purse = [last](const Player& player) {
        const farm::Farm after = playedUntil(player, last).farm;
        return after.coins - after.ledger["coins"].value("goals") - after.ledger["coins"].value("fair");
    };
    return purse(with) - purse(without);
}

/// After ten days of random orders: the days until the farm harvests an animal's produce again.
int daysToRecover(quint32 seed)
{
    constexpr int ordersPerDay = 25;
    constexpr int patience = 28;
    Player player(shippedRules(), seed, {});
    RandomOrders orders(player.farm, seed);
    while (player.farm.day <= 10) {
        for (int order = 0; order < ordersPerDay; ++order)
            player.give(orders.nextOrder());
        player.give("end-day");
    }
    const auto harvested = [&player] {
        int pieces = 0;
        for (const farm::Stock& entries : std::as_const(player.farm.ledger))
            pieces += entries.value("harvested");
        return pieces;
    };
    const int before = harvested();
    int days = 0;
    for (; days < patience && harvested() == before; ++days)
        player.scrapeBy();
    return days;
}

class Table {
public:
    void add(const QString& figure, double value)
    {
        if (!m_values.contains(figure))
            m_order.append(figure);
        m_values[figure].append(value);
    }

    void hold(const QString& figure, double value, bool holds)
    {
        add(figure, value);
        if (!holds)
            m_missed.insert(figure);
    }

    bool print()
    {
        QTextStream out(stdout);
        out << "| Figure | Least | Median | Most |\n|---|---|---|---|\n";
        const auto shown = [](double value) {
            return QLocale(QLocale::English).toString(value, 'f', value == std::floor(value) ? 0 : 2);
        };
        for (const QString& figure : std::as_const(m_order)) {
            QList<double>& values = m_values[figure];
            std::ranges::sort(values);
            out << "| " << figure << (m_missed.contains(figure) ? " **missed**" : "") << " | " << shown(values.first())
                << " | " << shown(values[values.size() / 2]) << " | " << shown(values.last()) << " |\n";
        }
        return m_missed.isEmpty();
    }

private:
    QStringList m_order;
    QHash<QString, QList<double>> m_values;
    QSet<QString> m_missed;
};

void playSeed(Table& table, quint32 seed)
{
    const Player spring = playedUntil({shippedRules(), seed, mixed()}, season);
    Player diligent = spring;
    while (!diligent.farm.has("big-barn") && diligent.farm.day <= year)
        diligent.playDay();
    table.add("Diligent: the day on which the last working building stands", diligent.farm.day);
    diligent = playedUntil(diligent, year);
    int unbought = -diligent.farm.coins;
    for (const farm::WareView& ware : stallOf(diligent.farm).decorations)
        unbought += ware.price;
    table.add("Diligent: earned by day 28", spring.earned());
    table.add("Diligent: earned by day 112", diligent.earned());
    table.add("Diligent: level on day 112", levelOf(diligent.farm, diligent.farm.hands.front()));
    table.hold("Diligent: still to save for decorations (above 0)", unbought, unbought > 0);

    const Player idle = idler(seed);
    const double share = 1.0 * idle.earned() / diligent.earned();
    table.add("Jobs and skipping: earned by day 112", idle.earned());
    table.hold("Jobs and skipping: share of the diligent one's (under 0.33)", share, share < 1.0 / 3);

    QList<int> worths;
    for (const Strategy& strategy : specialists()) {
        worths.append(playedUntil({shippedRules(), seed, strategy}, year).worth());
        table.add(strategy.name + ": worth on day 112", worths.last());
    }
    const double lag = 1 - 1.0 * std::ranges::min(worths) / std::ranges::max(worths);
    table.hold("The poorest of those three lags the richest by (at most 0.30)", lag, lag <= 0.3);

    const int gain = gainFromHorse(spring);
    table.hold("A horse's gain after its first season, all costs paid (above 0)", gain, gain > 0);

    for (quint32 opening = 0; opening < openingsPerSeed; ++opening) {
        const int days = daysToRecover(seed * openingsPerSeed + opening);
        table.hold("Random openings: days to the next harvest (at most 10)", days, days <= 10);
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    Table table;
    for (quint32 seed = 1; seed <= std::max(QCoreApplication::arguments().value(1, "9").toUInt(), 1U); ++seed)
        playSeed(table, seed);
    return table.print() ? 0 : 1;
}
