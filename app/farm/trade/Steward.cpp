#include "farm/trade/Steward.h"

#include "farm/Dispatch.h"
#include "farm/Fitness.h"
#include "farm/Labels.h"
#include "farm/Meadow.h"
#include "farm/Schedules.h"
#include "farm/Stall.h"
#include "farm/trade/Deals.h"

namespace petyard::farm {
namespace {

constexpr int mealsForTheRoad = 4;

Stock surplusOf(const Farm& farm)
{
    const Stock held = byGood(farm.store);
    Stock surplus;
    for (const QString& good : farm.steward.sells)
        add(surplus, good, std::max(held.value(good) - farm.steward.keeps.value(good), 0));
    return surplus;
}

int worthAtMarket(const Farm& farm, const Stock& goods)
{
    int worth = 0;
    for (const auto& [good, count] : goods.asKeyValueRange())
        worth += count * (good == u"coins" ? 1 : farm.good(good).worth);
    return worth;
}

/// One round, for coins alone, of goods that are to be sold and at more than the market's usual price.
const Offer* bargainFor(const Farm& farm, const Stock& surplus, int load)
{
    const auto found = std::ranges::find_if(farm.trading.seen.offers, [&](const Offer& offer) {
        return offer.state == OfferState::Open && offer.from != farm.trading.me && offer.rounds == 1 &&
               offer.give.keys() == QStringList{"coins"} &&
               std::ranges::all_of(offer.want.keys(),
                                   [&](const QString& good) { return surplus.value(good) >= offer.want[good]; }) &&
               offer.give["coins"] >= worthAtMarket(farm, offer.want) &&
               weightOf(*farm.rules, offer.want) + mealsForTheRoad <= load;
    });
    return found == farm.trading.seen.offers.end() ? nullptr : &*found;
}

/// Empty if there is nothing to do. A horse that is named is never left behind.
QString setOff(Farm& farm)
{
    Steward& steward = farm.steward;
    Party party{.team = {steward.hand}, .horse = steward.horse, .destination = Stop::Waystation};
    const Stock surplus = surplusOf(farm);
    const int feed = farm.store.value("feed");
    QString message;
    if (const Offer* bargain = bargainFor(farm, surplus, termsFor(farm, party).load)) {
        const Offer offer = *bargain;
        acceptOffer(farm, offer, party);
        message = haulAhead(farm, offer).message;
    } else if (!farm.trading.seen.depot.isEmpty()) {
        message = collect(farm, party).message;
    } else if (worthAtMarket(farm, surplus) >= farm.rules->market.stewardLoad) {
        party.destination = Stop::Market;
        message = sendSurplus(farm, party, surplus).message;
    }
    const int taken = feed - farm.store.value("feed");
    if (taken > steward.feed.left())
        refuse(Text::tr("The horse's trip takes %1 feed, and the cap leaves %2.").arg(taken).arg(steward.feed.left()));
    steward.feed.spent += taken;
    return message;
}

} // namespace

Outcome appoint(Farm& farm, const Steward& steward)
{
    Hand& hand = *withId(farm.hands, steward.hand);
    const QStringList warnings = demand(warningsOf(farm, hand, Task::Job));
    checkMakeUp(farm, {.team = {steward.hand}, .horse = steward.horse});
    hand.job = Job::Rest;
    farm.steward = steward;
    Outcome outcome(Text::tr("%1 is the steward, and may spend %2 coins and %3 feed in all.")
                        .arg(hand.name, QString::number(steward.coins.allowed), QString::number(steward.feed.allowed)),
                    warnings);
    outcome.terms.append(Text::tr("A day's wage is %1 coins.").arg(farm.rules->market.stewardWage));
    return outcome;
}

Outcome dismissSteward(Farm& farm)
{
    if (std::exchange(farm.steward, {}).hand.isEmpty())
        refuse(Text::tr("The farm has no steward."));
    return Text::tr("The farm has no steward.");
}

void buyWithin(Farm& farm, Allowance& allowance, const Hand& buyer, const Good& good, int count)
{
    if (count <= 0 || allowance.allowed == 0)
        return;
    const int room = std::max(storeRoom(farm), 0) / good.weight + (good.id == u"hay" ? siloRoom(farm) : 0);
    const int bought = std::min({count, std::min(allowance.left(), farm.coins) / good.price, room});
    if (bought > 0)
        buyGoods(farm, {&good}, bought);
    allowance.spent += bought * good.price;
    if (bought < count && allowance.left() < good.price)
        farm.note("coin",
                  Text::tr("%1 has reached the cap of %2 coins, and buys no more: %3.")
                      .arg(buyer.name, QString::number(allowance.allowed), good.name),
                  good.id != u"meal");
}

void runSteward(Farm& farm)
{
    const Hand* hand = withId(farm.hands, farm.steward.hand);
    if (hand == nullptr || hand->job != Job::Rest) {
        farm.steward = {};
        return;
    }
    if (!isFit(farm, *hand, Task::Job) || farm.coins < farm.rules->market.stewardWage)
        return;
    pay(farm, farm.rules->market.stewardWage, "wages");
    Stock keeps = farm.steward.keeps;
    if (!farm.steward.sells.isEmpty())
        keeps["meal"] = std::max(keeps.value("meal"), mealsForTheRoad);
    for (const auto& [id, count] : keeps.asKeyValueRange()) {
        if (const Good& good = farm.good(id); good.price > 0)
            buyWithin(farm, farm.steward.coins, *hand, good,
                      count - farm.store.value(id) - (id == u"hay" ? farm.silo : 0));
    }
    try {
        const Party party{.team = {farm.steward.hand}, .horse = farm.steward.horse};
        if (!isWhole(farm, party))
            refuse(Text::tr("You have no horse \"%1\".").arg(farm.nameWithId(party.horse)));
        if (const int feed = farm.store.value("feed"); farm.steward.feed.left() >= farm.rules->horses.restFeed) {
            keepUp(farm, party);
            farm.steward.feed.spent += feed - farm.store.value("feed");
        }
        Farm attempt = farm;
        if (const QString message = setOff(attempt); !message.isEmpty())
            attempt.note("market", message);
        farm = attempt;
        farm.steward.waitsFor.clear();
    } catch (const Refusal& refusal) {
        if (std::exchange(farm.steward.waitsFor, refusal.reason) != refusal.reason)
            farm.note("market", Text::tr("The steward waits. %1").arg(refusal.reason));
    }
}

} // namespace petyard::farm
