#include "farm/Demand.h"

namespace petyard::farm {
namespace {

void addGlut(const Rules& rules, Stock& glut, const Stock& goods)
{
    for (const auto& [key, count] : goods.asKeyValueRange()) {
        const Item item = Item::of(rules, key);
        add(glut, item.good->id, count * item.worthAt(rules, item.good->worth));
    }
}

QString buyerOf(Stop stop)
{
    return stop == Stop::Home ? "stall" : nameOf(stop);
}

} // namespace

Appetite appetiteOf(const Farm& farm, Stop buyer)
{
    const TradeRules& trade = farm.rules->trade;
    Appetite appetite{.depth = trade.depths.value(buyerOf(buyer)), .glut = farm.gluts.value(buyerOf(buyer))};
    if (buyer == Stop::Home) {
        appetite.depth = qRound(appetite.depth * (1 + trade.charm * farm.decorations()));
        return appetite;
    }
    for (const Trip& trip : farm.trips) {
        if (trip.leg == Leg::Out && trip.party.destination == buyer)
            addGlut(*farm.rules, appetite.glut, trip.cargo);
    }
    for (const Good& good : farm.rules->goods) {
        if (good.spoils > 0)
            appetite.spoils[good.id] = good.spoils;
    }
    appetite.earlyBy = farm.now() - farm.minute + trade.earlyUntil;
    appetite.earlyPays = trade.earlyPays;
    return appetite;
}

double keennessFor(const Appetite& appetite, const QString& good)
{
    return appetite.depth <= 0 ? 1 : appetite.depth / (1.0 * appetite.depth + appetite.glut.value(good));
}

int proceedsOf(const Rules& rules, const Stock& goods, Appetite appetite,
               const std::function<double(const Good&)>& priceOf)
{
    QStringList keys = goods.keys();
    std::ranges::stable_sort(keys, std::greater(),
                             [&rules](const QString& key) { return Item::of(rules, key).worthAt(rules, full); });
    int coins = 0;
    for (const QString& key : std::as_const(keys)) {
        const Item item = Item::of(rules, key);
        const double price = priceOf(*item.good);
        for (int piece = 0; piece < goods[key] && price > 0; ++piece) {
            coins += std::max(item.worthAt(rules, price * keennessFor(appetite, item.good->id)), 1);
            add(appetite.glut, item.good->id, item.worthAt(rules, item.good->worth));
        }
    }
    return coins;
}

void sate(Farm& farm, Stop buyer, const Stock& goods)
{
    addGlut(*farm.rules, farm.gluts[buyerOf(buyer)], goods);
}

void recoverDemand(Farm& farm)
{
    for (Stock& glut : farm.gluts) {
        for (const QString& good : glut.keys())
            add(glut, good, -qCeil(glut[good] * farm.rules->trade.recovery));
    }
}

} // namespace petyard::farm
