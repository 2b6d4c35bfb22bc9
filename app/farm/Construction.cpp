#include "farm/Construction.h"

#include "farm/Crops.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/Stock.h"

namespace petyard::farm {
namespace {

double paceOfBuilding(const Farm& farm)
{
    return std::ranges::any_of(farm.carts, &Cart::lent) ? 1 / farm.rules->work.lentCartLeaves : 1;
}

void endJob(Farm& farm, Job job)
{
    for (Hand& hand : farm.hands) {
        if (hand.job == job)
            hand.job = Job::Rest;
    }
}

void removeCart(Farm& farm)
{
    const auto cart = std::ranges::find_if(farm.carts, [&farm](const Cart& each) {
        return farm.tripOf(each.id) == nullptr &&
               std::ranges::none_of(farm.schedules, [&](const Schedule& plan) { return plan.party.cart == each.id; });
    });
    if (cart == farm.carts.end())
        refuse(farm.carts.empty() ? Text::tr("The farm has no cart.")
                                  : Text::tr("Every cart is out, or on a schedule."));
    farm.carts.erase(cart);
    book(farm, "carts", -1, "sold");
}

QStringList rehouseHorses(Farm& farm, Spot home)
{
    const Spot other = home == Spot::Paddock ? Spot::Stable : Spot::Paddock;
    const int horses = farm.countAt(Spot::Paddock) + farm.countAt(Spot::Stable);
    if (horses + unbornFoals(farm) > horsePlaces(farm) || (horses > 0 && !farm.has(nameOf(other))))
        refuse(Text::tr("The horses that live there, and any foal to come, would have no other home."));
    for (Animal& horse : farm.animals) {
        if (horse.place == home)
            horse.place = other;
    }
    if (horsePlaces(farm) == 0)
        endJob(farm, Job::Groom);
    if (placesTaken(farm) > horsePlaces(farm))
        return {Text::tr("Horses on the road lose their place, and will wait at the gate until there is one.")};
    return {};
}

/// What it held goes into the store, even past its limit, so that nothing is lost.
void emptyOut(Farm& farm, const QString& id)
{
    if (id == u"silo") {
        if (farm.has(Spot::Coop, "feeder") || farm.has(Spot::Barn, "feeder"))
            refuse(Text::tr("A feeder draws on the silo. Sell that first."));
        add(farm.store, "hay", std::exchange(farm.silo, 0));
        endJob(farm, Job::Mower);
    } else if (id == u"incubator" && !farm.incubating.isEmpty()) {
        add(farm.store, std::exchange(farm.incubating, {}), 1);
    } else if (id == u"outpost") {
        add(farm.store, std::exchange(farm.outpost, {}));
    } else if (id == u"pasture") {
        endJob(farm, Job::Grower);
    } else if (const Batch* batch = withId(farm.batches, id)) {
        for (const auto& [key, count] : batch->goods.asKeyValueRange())
            add(farm.store, key, count);
        std::erase_if(farm.batches, [&id](const Batch& each) { return each.id == id; });
    }
    for (const Spot house : {Spot::Coop, Spot::Barn}) {
        if (farm.countAt(house) > farm.spaceIn(house))
            refuse(Text::tr("Some of the animals that live there would have no place."));
    }
}

} // namespace

Outcome build(Farm& farm, const Building& building)
{
    const bool isCart = building.id == u"cart";
    if (isCart ? std::ssize(farm.carts) >= farm.rules->travel.mostCarts : farm.hasOrBuilds(building.id))
        refuse(Text::tr("The farm has no room for another: %1.").arg(building.name));
    if (building.needsHusbandry)
        demandHusbandry(farm);
    if (building.id.endsWith(u"-feeder") && !farm.has("silo"))
        refuse(Text::tr("A feeder draws on the silo. Build that first."));
    pay(farm, building.price, "buildings");
    Outcome outcome = QString("%1: %2").arg(building.name, building.note);
    if (isCart) {
        farm.carts.push_back({farm.newId("cart")});
        book(farm, "carts", 1, "built");
    } else if (building.work == 0) {
        farm.built.append(building.id);
    } else {
        farm.sites.push_back({building.id, 0, building.work});
        outcome.terms.append(
            Text::tr("The carpenter needs %1 of working time. Friends can help, and so can a lent cart.")
                .arg(spanOf(hour * workingHoursLeft(farm, farm.sites.back()))));
    }
    if (building.id == u"pasture")
        outcome.terms.append(pastureAgainstCrops(farm));
    return outcome;
}

Outcome demolish(Farm& farm, const Building& building)
{
    const QString& id = building.id;
    if (id == u"cart")
        removeCart(farm);
    else if (!farm.built.removeOne(id) &&
             std::erase_if(farm.sites, [&id](const Site& site) { return site.id == id; }) == 0)
        refuse(Text::tr("The farm has none: %1.").arg(building.name));
    emptyOut(farm, id);
    const std::optional<Spot> home = fromName<Spot>(id);
    const QStringList warnings = home ? rehouseHorses(farm, *home) : QStringList();
    earn(farm, qRound(building.price * farm.rules->trade.resale), "salvage");
    return {Text::tr("%1: taken down, and its timber sold.").arg(building.name), warnings};
}

Outcome lendCart(Farm& farm, bool lends)
{
    for (Cart& cart : farm.carts)
        cart.lent = false;
    if (!lends)
        return Text::tr("The cart is free for trips.");
    if (farm.sites.empty())
        refuse(Text::tr("Nothing is being built."));
    const auto cart =
        std::ranges::find_if(farm.carts, [&farm](const Cart& each) { return farm.tripOf(each.id) == nullptr; });
    if (cart == farm.carts.end())
        refuse(farm.carts.empty() ? Text::tr("The farm has no cart.") : Text::tr("That cart is out with a team."));
    cart->lent = true;
    return Text::tr("The builders keep the cart until they are done, and have a fifth less work.");
}

int handiworkOf(const Farm& farm, const Hand& hand)
{
    return 1 + 2 * (hand.strength + hand.intellect) / farm.rules->work.mostStat +
           (farm.topics.contains("joinery") ? 1 : 0);
}

void addWork(Farm& farm, Site& site, int work)
{
    site.done += work * paceOfBuilding(farm);
}

Outcome hammer(Farm& farm, Hand& hand, Site& site)
{
    if (hand.energy < farm.rules->work.hammerEnergy)
        refuse(Text::tr("%1 is tired, and needs a night's sleep.").arg(hand.name));
    shift(hand.energy, -farm.rules->work.hammerEnergy);
    addWork(farm, site, handiworkOf(farm, hand));
    return Text::tr("%1 lends a hand. %2: %3% done.")
        .arg(hand.name, farm.building(site.id).name,
             QString::number(std::min(qFloor(full * site.done / site.needed), full)));
}

int workingHoursLeft(const Farm& farm, const Site& site)
{
    return qCeil((site.needed - site.done) / (farm.rules->work.carpenterWork * paceOfBuilding(farm)));
}

void workOnSites(Farm& farm)
{
    for (Site& site : farm.sites)
        addWork(farm, site, farm.rules->work.carpenterWork);
}

void finishSites(Farm& farm)
{
    for (const Site& site : farm.sites) {
        if (site.done >= site.needed) {
            farm.built.append(site.id);
            farm.note("hammer", Text::tr("Finished: %1.").arg(farm.building(site.id).name));
        }
    }
    std::erase_if(farm.sites, [](const Site& site) { return site.done >= site.needed; });
    for (Cart& cart : farm.carts)
        cart.lent = cart.lent && !farm.sites.empty();
}

} // namespace petyard::farm
