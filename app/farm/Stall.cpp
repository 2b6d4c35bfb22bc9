#include "farm/Stall.h"

#include "farm/Board.h"
#include "farm/Demand.h"
#include "farm/Meadow.h"

namespace petyard::farm {
namespace {

int stallTakings(const Farm& farm, const Stock& goods)
{
    const TradeRules& trade = farm.rules->trade;
    return proceedsOf(*farm.rules, goods, appetiteOf(farm, Stop::Home), [&trade](const Good& good) {
        return good.sort == Sort::Produce ? good.worth * trade.stallPays : good.price * trade.resale;
    });
}

} // namespace

int stallPrice(const Farm& farm, const Item& item)
{
    return stallTakings(farm, {{item.key(), 1}});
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
    const int coins = stallTakings(farm, goods);
    for (const auto& [key, count] : goods.asKeyValueRange())
        useUp(farm, key, count, "sold");
    sate(farm, Stop::Home, goods);
    earn(farm, coins, "stall");
    QStringList warnings;
    for (const Wanted& wanted : farm.board) {
        if (byGood(goods).contains(wanted.good) && byGood(farm.store).value(wanted.good) < wanted.count)
            warnings.append(Text::tr("The board pays more: %1").arg(labelOf(farm, wanted)));
    }
    return {
        Text::tr("The stall gives %1 coins for %2.").arg(QString::number(coins), labelOf(*farm.rules, byGood(goods))),
        warnings};
}

Outcome bringHome(Farm& farm, const Offering& offering, const Hand* to)
{
    if ((offering.sort == Bounty::Gift) != (to != nullptr))
        refuse(to == nullptr ? Text::tr("Say which friend the gift is for.")
                             : Text::tr("That is for all your friends."));
    for (const auto& [good, count] : offering.takes.asKeyValueRange())
        useUpHumblest(farm, good, count, "taken home");
    pay(farm, offering.price, "friends");
    Outcome outcome = to != nullptr ? Text::tr("%1 is delighted: %2.").arg(to->name, offering.name)
                                    : QString("%1: %2").arg(offering.name, offering.note);
    if (offering.sort == Bounty::Furniture || offering.sort == Bounty::Toy)
        outcome.terms.append(Text::tr("The yard's Garden tab puts it out or away."));
    outcome.delivery = {offering.sort, offering.id, offering.count, to != nullptr ? to->id : QString()};
    return outcome;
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
