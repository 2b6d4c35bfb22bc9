#include "farm/Audit.h"

#include "farm/Stock.h"
#include "farm/trade/Exchange.h"
#include "farm/trade/Soundness.h"

namespace petyard::farm {
namespace {

QList<Stock> allStocks(const Farm& farm)
{
    QList<Stock> stocks{farm.store, {{"hay", farm.silo}}, {{"hay", farm.coop.trough}}, {{"hay", farm.barn.trough}}};
    const auto addGear = [&stocks](const Creature& creature) {
        for (const QString& piece : creature.gear.keys())
            stocks.append({{piece, 1}});
    };
    for (const Hand& hand : farm.hands) {
        stocks.append(hand.bag);
        addGear(hand);
    }
    std::ranges::for_each(farm.animals, addGear);
    for (const Project& project : farm.projects)
        stocks.append({{"feed", project.feed}});
    for (const Trip& trip : farm.trips)
        stocks.append({trip.cargo, trip.relief, trip.crate});
    for (const Batch& batch : farm.batches)
        stocks.append(batch.goods);
    stocks.append(farm.outpost);
    if (!farm.incubating.isEmpty())
        stocks.append({{farm.incubating, 1}});
    return stocks;
}

QString faultOfGoods(const Farm& farm)
{
    for (const Stock& stock : allStocks(farm)) {
        for (const auto& [key, count] : stock.asKeyValueRange()) {
            if (Item::of(*farm.rules, key).good == nullptr || count < 0)
                return "bad stock of " + key;
        }
    }
    Stock unexplained = holdings(farm);
    for (const auto& [key, entries] : farm.ledger.asKeyValueRange())
        add(unexplained, key, -std::accumulate(entries.begin(), entries.end(), 0));
    if (!unexplained.isEmpty())
        return "the ledger is out for " + unexplained.firstKey();
    return farm.coins < 0 ? "a debt" : "";
}

QString faultOfCustody(const Farm& farm)
{
    QStringList committed;
    QStringList travelling;
    bool isKnown = true;
    const auto commit = [&](const auto& list, QStringList ids) {
        ids.removeAll(QString());
        committed += ids;
        for (const QString& id : ids)
            isKnown = isKnown && withId(list, id) != nullptr;
    };
    for (const Trip& trip : farm.trips) {
        commit(farm.hands, trip.party.team);
        if (withId(farm.hands, trip.party.escort) != nullptr)
            commit(farm.hands, {trip.party.escort});
        else
            commit(farm.animals, {trip.party.escort});
        commit(farm.carts, {trip.party.cart});
        commit(farm.animals, trip.horses() + trip.wanted);
        travelling += trip.horses();
        isKnown = isKnown && trip.terms.mealMinutes > 0 && trip.terms.feedMinutes > 0;
    }
    for (const Project& project : farm.projects) {
        commit(farm.hands, {project.hand});
        commit(farm.animals, {project.horse});
        isKnown = isKnown && (project.aim != Aim::Breeding || withId(farm.animals, project.sire) != nullptr);
    }
    if (!isKnown || committed.removeDuplicates() > 0)
        return "a trip or a project has someone that it cannot have";
    for (const Animal& animal : farm.animals) {
        const bool isSound =
            withId(farm.rules->kinds, animal.kind) != nullptr && withId(farm.animals, animal.id) == &animal &&
            std::ranges::all_of(animal.produce,
                                [&farm](const QString& key) { return Item::of(*farm.rules, key).good != nullptr; });
        if (!isSound || (animal.place == Spot::Road) != travelling.contains(animal.id))
            return animal.id + " has no one place";
    }
    return {};
}

QString faultOfNames(const Farm& farm)
{
    const Rules& rules = *farm.rules;
    const auto isBuilding = [&rules](const QString& id) { return withId(rules.buildings, id) != nullptr; };
    const auto isGood = [&rules](const QString& id) { return withId(rules.goods, id) != nullptr; };
    const auto isSoundBed = [&](const Bed& bed) {
        return isGood(bed.crop) && farm.good(bed.crop).growsIn > 0 && bed.patch >= 0 && bed.patch < farm.grass.size();
    };
    const auto isSoundBatch = [&](const Batch& batch) {
        return farm.has(batch.id) && std::ranges::all_of(batch.goods.keys(), [&](const QString& key) {
                   return Item::of(rules, key).good->machine == batch.id;
               });
    };
    const bool isKnown = std::ranges::all_of(farm.built, isBuilding) &&
                         std::ranges::all_of(farm.sites, isBuilding, &Site::id) &&
                         std::ranges::all_of(farm.board, isGood, &Wanted::good) &&
                         std::ranges::all_of(farm.beds, isSoundBed) && std::ranges::all_of(farm.batches, isSoundBatch);
    const Trading& trading = farm.trading;
    const bool tradesSoundly =
        isSound(rules, trading.seen) && heldAt(trading.home) == trading.home.books &&
        std::ranges::all_of(farm.steward.sells + farm.steward.keeps.keys(), isGood) &&
        std::ranges::all_of(trading.owes.keys(),
                            [&isGood](const QString& id) { return id == u"coins" || isGood(id); }) &&
        std::ranges::all_of(trading.neighbours, [&](const Neighbour& each) {
            return withId(rules.neighbours, each.id) != nullptr && std::ranges::all_of(each.wants, isGood) &&
                   std::ranges::all_of(each.goods, [](int count) { return count > 0; });
        });
    if (!tradesSoundly)
        return "the depot or a neighbour does not add up";
    return isKnown ? "" : "an unknown building, crop or request";
}

} // namespace

Stock holdings(const Farm& farm)
{
    Stock held;
    for (const Stock& stock : allStocks(farm)) {
        for (const auto& [key, count] : stock.asKeyValueRange())
            add(held, Item::of(*farm.rules, key).good->id, count);
    }
    add(held, "coins", farm.coins);
    for (const Trip& trip : farm.trips)
        add(held, "coins", trip.coins);
    add(held, "carts", static_cast<int>(farm.carts.size()));
    add(held, "animals", static_cast<int>(std::ranges::count_if(farm.animals, &Animal::isOwned)));
    return held;
}

QString audit(const Farm& farm)
{
    if (farm.grass.size() != qsizetype{farm.rules->grass.columns} * farm.rules->grass.rows || farm.day < 1)
        return "no meadow or no date";
    for (const auto faultOf : {faultOfGoods, faultOfCustody, faultOfNames}) {
        if (QString fault = faultOf(farm); !fault.isEmpty())
            return fault;
    }
    return {};
}

} // namespace petyard::farm
