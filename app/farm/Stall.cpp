#include "farm/Stall.h"

#include "farm/Horses.h"
#include "farm/Meadow.h"

namespace petyard::farm {

int stallPrice(const Rules& rules, const Item& item)
{
    return item.worthAt(rules, item.good->sort == Sort::Produce ? item.good->worth * rules.trade.stallPays
                                                                : item.good->price * rules.trade.resale);
}

Outcome buyGoods(Farm& farm, const Item& item, int count)
{
    const Good& good = *item.good;
    if (good.price == 0 || item.key() != good.id)
        refuse(Text::tr("The stall does not sell that: %1.").arg(item.name()));
    pay(farm, good.price * count, "supplies");
    const int forSilo = good.id == u"hay" ? std::min(count, siloRoom(farm)) : 0;
    farm.silo += forSilo;
    putAway(farm, good.id, count - forSilo);
    book(farm, good.id, count, "bought");
    return Text::tr("You buy %1.").arg(labelOf(*farm.rules, good.id, count));
}

Outcome sellGoods(Farm& farm, const Stock& goods)
{
    if (goods.isEmpty())
        refuse(Text::tr("The store has none of that."));
    int coins = 0;
    for (const auto& [key, count] : goods.asKeyValueRange()) {
        useUp(farm, key, count, "sold");
        coins += stallPrice(*farm.rules, Item::of(*farm.rules, key)) * count;
    }
    earn(farm, coins, "stall");
    return Text::tr("The stall gives %1 coins for %2.")
        .arg(QString::number(coins), labelOf(*farm.rules, byGood(goods)));
}

Outcome build(Farm& farm, const Building& building)
{
    const bool isCart = building.id == u"cart";
    if (isCart ? std::ssize(farm.carts) >= farm.rules->travel.mostCarts : farm.has(building.id))
        refuse(Text::tr("The farm has no room for another: %1.").arg(building.name));
    if (building.needsHusbandry)
        demandHusbandry(farm);
    if (building.id.endsWith(u"-feeder") && !farm.has("silo"))
        refuse(Text::tr("A feeder draws on the silo. Build that first."));
    pay(farm, building.price, "buildings");
    if (isCart) {
        farm.carts.push_back({farm.newId("cart")});
        book(farm, "carts", 1, "built");
    } else {
        farm.built.append(building.id);
    }

    return QString("%1: %2").arg(building.name, building.note);
}

Outcome demolish(Farm& farm, Spot home)
{
    const Building& building = *withId(farm.rules->buildings, nameOf(home));
    if (!farm.built.removeOne(building.id))
        refuse(Text::tr("The farm has none: %1.").arg(building.name));
    if (farm.countAt(Spot::Paddock) + farm.countAt(Spot::Stable) + unbornFoals(farm) > horsePlaces(farm))
        refuse(Text::tr("The horses that live there, and any foal to come, would have no other home."));
    for (Animal& horse : farm.animals) {
        if (horse.place == home)
            horse.place = home == Spot::Paddock ? Spot::Stable : Spot::Paddock;
    }
    earn(farm, qRound(building.price * farm.rules->trade.resale), "salvage");
    return {Text::tr("%1: taken down, and its timber sold.").arg(building.name),
            placesTaken(farm) > horsePlaces(farm)
                ? QStringList{Text::tr(
                      "Horses on the road lose their place, and will wait at the gate until there is one.")}
                : QStringList()};
}

int repairPrice(const Farm& farm, const Cart& cart)
{
    return qCeil(cart.wear * farm.rules->travel.repairPerWear);
}

Outcome repair(Farm& farm, Cart& cart)
{
    if (farm.tripOf(cart.id) != nullptr)
        refuse(Text::tr("That cart is out with a team."));
    if (cart.wear == 0)
        refuse(Text::tr("That cart needs no repair."));
    pay(farm, repairPrice(farm, cart), "repairs");
    cart.wear = 0;
    return Text::tr("The cart is as good as new.");
}

} // namespace petyard::farm
