#include "farm/Dispatch.h"

#include "farm/Board.h"
#include "farm/Demand.h"
#include "farm/Escorts.h"
#include "farm/Fitness.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/OwnOutpost.h"
#include "farm/Roads.h"
#include "farm/Stock.h"
#include "farm/Travel.h"
#include "farm/trade/Deals.h"
#include "farm/trade/Exchange.h"
#include "farm/trade/Outbox.h"
#include "farm/trade/Pedigrees.h"

#include <QJsonArray>

namespace petyard::farm {
namespace {

/// A trip in the making, with what its quote says.
struct Departure {
    Trip trip;
    QList<Stop> route;
    int minutes = 0;
    int spareMeals = 0;
    int spareFeed = 0;
    QStringList warnings;
};

QStringList checkParty(const Farm& farm, const Party& party)
{
    checkMakeUp(farm, party);
    QList<Warning> warnings;
    for (const QString& id : walkersOf(farm, party))
        warnings += warningsOf(farm, *withId(farm.hands, id), Task::Trip);
    if (!party.escort.isEmpty() && farm.tripOf(party.escort) != nullptr)
        refuse(Text::tr("%1 is on a trip.").arg(farm.nameWithId(party.escort)));
    if (const Cart* cart = withId(farm.carts, party.cart)) {
        if (farm.tripOf(cart->id) != nullptr)
            refuse(Text::tr("That cart is out with a team."));
        if (cart->lent)
            refuse(Text::tr("That cart is lent to the builders."));
        if (cart->wear >= farm.rules->travel.cartWornAt)
            refuse(Text::tr("The cart is worn, and needs repair."));
    }
    if (const Animal* horse = withId(farm.animals, party.horse)) {
        if (party.rides() && !horse->schooled)
            warnings.append(
                {"gear", Text::tr("%1 has not had the riding course, and goes at a walk.").arg(horse->name)});
        warnings += warningsOf(farm, *horse, party.rides() ? Task::Ride : Task::Trip);
        if (std::ranges::count(farm.projects, horse->id, &Project::sire) > 0)
            warnings.append({"busy", Text::tr("A night away from home delays the foal of %1.").arg(horse->name)});
    }
    return demand(warnings);
}

/// A ridden horse carries its own feed.
int weightCarried(const Farm& farm, const Trip& trip)
{
    return weightOf(*farm.rules, trip.cargo) + weightOf(*farm.rules, trip.crate) -
           (trip.party.rides() ? trip.cargo.value("feed") * farm.good("feed").weight : 0);
}

int portions(int minutes, int each)
{
    return (minutes + each - 1) / each;
}

/// For the whole way, with what is to spare.
Stock provisionsFor(const Farm& farm, const Party& party, const Terms& terms, int minutes, int spareFeed)
{
    Stock provisions;
    add(provisions, "meal",
        static_cast<int>(walkersOf(farm, party).size()) *
            (portions(minutes, terms.mealMinutes) + farm.rules->travel.spareMeals));
    add(provisions, "feed", party.horse.isEmpty() ? 0 : portions(minutes, terms.feedMinutes) + spareFeed);
    return provisions;
}

void demandRoom(const Farm& farm, const Trip& trip)
{
    if (const int weight = weightCarried(farm, trip); weight > trip.terms.load)
        refuse(
            Text::tr("With meals and feed that weighs %1, and this team takes %2.").arg(weight).arg(trip.terms.load));
}

/// `led` horses join it for the way back.
Departure prepare(Farm& farm, const Party& party, const Terms& terms, int led, int spareFeed)
{
    Departure departure{.warnings = checkParty(farm, party)};
    departure.route = routeOf(farm, Stop::Home, party.destination);
    if (departure.route.isEmpty())
        refuse(Text::tr("Every road there is closed for now."));
    const int oneWay = minutesAlong(*farm.rules, departure.route, terms.speed);
    departure.minutes = 2 * oneWay;
    departure.spareMeals = static_cast<int>(walkersOf(farm, party).size()) * farm.rules->travel.spareMeals;
    departure.spareFeed = (led + (party.horse.isEmpty() ? 0 : 1)) * spareFeed;
    departure.trip = {.party = party,
                      .terms = terms,
                      .cargo = provisionsFor(farm, party, terms, departure.minutes, spareFeed),
                      .assisted = !party.horse.isEmpty()};
    add(departure.trip.cargo, "feed", led * (portions(oneWay, terms.feedMinutes) + spareFeed));
    for (const auto& [key, count] : std::as_const(departure.trip.cargo).asKeyValueRange())
        takeOut(farm, key, count);
    return departure;
}

Outcome depart(Farm& farm, Departure departure, const QString& purpose, QJsonObject details)
{
    Trip& trip = departure.trip;
    const int weight = weightCarried(farm, trip);
    demandRoom(farm, trip);
    if (Animal* horse = withId(farm.animals, trip.party.horse))
        horse->place = Spot::Road;
    trip.id = farm.newId("trip");
    farm.trips.push_back(trip);

    QStringList stops;
    QJsonArray route;
    for (const Stop stop : departure.route) {
        stops.append(labelOf(stop));
        route.append(nameOf(stop));
    }
    QStringList lines{Text::tr("%1, and back: %2.").arg(stops.join(" → "), spanOf(departure.minutes)),
                      Text::tr("Load %1 of %2. Meals: %3, with %4 to spare.")
                          .arg(weight)
                          .arg(trip.terms.load)
                          .arg(trip.cargo.value("meal"))
                          .arg(departure.spareMeals)};
    if (trip.cargo.contains("feed"))
        lines.append(Text::tr("Feed: %1, with %2 to spare.").arg(trip.cargo["feed"]).arg(departure.spareFeed));
    if (!trip.party.horse.isEmpty())
        lines.append(Text::tr("If a detour leaves too little feed, the team turns back on foot."));
    const QJsonObject terms{{"id", trip.id},
                            {"route", route},
                            {"minutes", departure.minutes},
                            {"speed", trip.terms.speed},
                            {"weight", weight},
                            {"load", trip.terms.load},
                            {"meals", trip.cargo.value("meal")},
                            {"feed", trip.cargo.value("feed")},
                            {"spareMeals", departure.spareMeals},
                            {"spareFeed", departure.spareFeed}};
    for (const QString& key : terms.keys())
        details[key] = terms[key];
    Outcome outcome(purpose, departure.warnings, details);
    outcome.terms = lines;
    return outcome;
}

/// Goods without a count are wishes, and fill what room there is.
Stock loadOf(const Farm& farm, const Terms& terms, const QStringList& goods, int room)
{
    const Rules& rules = *farm.rules;
    const QStringList counted = goods.filter("=");
    Stock load = counted.isEmpty() ? Stock() : chosenFromStore(farm, counted);
    room -= weightOf(rules, load);
    const Stock offered = chosenFromStore(farm, goods);
    QStringList keys = offered.keys();
    const auto merit = [&](const QString& key) {
        const Item item = Item::of(rules, key);
        return item.worthAt(rules, terms.prices.value(item.good->id)) / static_cast<double>(item.good->weight);
    };
    std::ranges::stable_sort(keys, std::greater(), merit);
    for (const QString& key : keys) {
        const Item item = Item::of(rules, key);
        if (!terms.prices.contains(item.good->id))
            refuse(Text::tr("Nobody there buys that: %1.").arg(item.name()));
        const int count = std::clamp(room / item.good->weight, 0, std::max(offered[key] - load.value(key), 0));
        add(load, key, count);
        room -= count * item.good->weight;
    }
    return load;
}

} // namespace

Terms termsFor(const Farm& farm, const Party& party)
{
    const TravelRules& travel = farm.rules->travel;
    Terms terms{party.horse.isEmpty() ? 1 : travel.horseSpeed,
                party.cart.isEmpty() ? travel.carriersLoad : travel.cartLoad, travel.mealMinutes, travel.feedMinutes};
    if (party.rides()) {
        // With no cart to pull, it crops the verge.
        terms.feedMinutes = travel.riddenFeedMinutes;
        terms.speed = withId(farm.animals, party.horse)->schooled ? terms.speed : 1;
    }
    terms.appetite = appetiteOf(farm, party.destination);
    if (const Hand* alone = party.team.size() == 1 ? withId(farm.hands, party.team.first()) : nullptr)
        terms.load = bagSpace(farm, *alone) - weightOf(*farm.rules, alone->bag);
    const QString place = nameOf(party.destination);
    for (const Good& good : farm.rules->goods) {
        const double swing = travel.priceSwing * (2 * farm.luckOf(farm.day, qChecksum((place + good.id).toUtf8())) - 1);
        if (good.sort == Sort::Produce && travel.pays.contains(place))
            terms.prices[good.id] = qRound(good.worth * travel.pays[place] * (1 + swing));
    }
    return terms;
}

bool isWhole(const Farm& farm, const Party& party)
{
    const Animal* horse = withId(farm.animals, party.horse);
    return std::ranges::all_of(party.team, [&farm](const QString& id) { return withId(farm.hands, id) != nullptr; }) &&
           (party.horse.isEmpty() || (horse != nullptr && horse->isOwned())) &&
           (party.cart.isEmpty() || withId(farm.carts, party.cart) != nullptr);
}

void checkMakeUp(const Farm& farm, const Party& party)
{
    if (party.team.isEmpty() || party.team.size() > 2 || party.team.first() == party.team.value(1))
        refuse(Text::tr("A team is one friend or two."));
    if (!party.cart.isEmpty() && party.team.size() < 2)
        refuse(Text::tr("A cart needs two friends."));
    if (const Animal* horse = withId(farm.animals, party.horse)) {
        if (!horse->trained && !(party.rides() && horse->schooled))
            refuse(Text::tr("%1 is not trained for the road.").arg(horse->name));
        if (party.rides() && party.team.size() > 1)
            refuse(Text::tr("A horse takes one rider. Two friends need a cart."));
        if (offerOfHorse(farm, horse->id) != nullptr)
            refuse(Text::tr("%1 is offered for sale. Withdraw that first.").arg(horse->name));
    }
    const Animal* animal = withId(farm.animals, party.escort);
    if (party.team.contains(party.escort) || (animal != nullptr && animal->place != Spot::Porch))
        refuse(Text::tr("An escort is a friend outside the team, or the cat or dog."));
}

QString checkHaul(const Farm& farm, const Party& party, const Terms& terms, const Stock& side)
{
    checkMakeUp(farm, party);
    const int minutes =
        2 * minutesAlong(*farm.rules, routeOf(farm, Stop::Home, party.destination, Closures::Ignored), terms.speed);
    const Trip trip{.party = party,
                    .terms = terms,
                    .cargo = provisionsFor(farm, party, terms, minutes, farm.rules->travel.spareFeed),
                    .crate = side};
    demandRoom(farm, trip);
    return Text::tr("%1 will haul to the depot at the waystation: %2 there and back, on %3.")
        .arg(namesWithIds(farm, party.team + trip.horses()), spanOf(minutes), labelOf(*farm.rules, trip.cargo));
}

Outcome sendToDepot(Farm& farm, const Party& party, const Terms& terms, Stock goods, int places)
{
    Departure departure = prepare(farm, party, terms, places, farm.rules->travel.spareFeed);
    const QString team = namesWithIds(farm, party.team);
    const QString purpose =
        goods.isEmpty() ? Text::tr("%1 will collect from the depot.").arg(team)
                        : Text::tr("%1 will take %2 to the depot.").arg(team, labelOf(*farm.rules, byGood(goods)));
    Trip& trip = departure.trip;
    trip.purpose = Purpose::Depot;
    trip.coins = goods.take("coins");
    trip.crate = goods;
    trip.places = places;
    return depart(farm, departure, purpose, {});
}

Outcome sendSurplus(Farm& farm, const Party& party, const Stock& goods)
{
    Farm trial = farm;
    const Terms terms = termsFor(farm, party);
    int room = terms.load - weightCarried(farm, prepare(trial, party, terms, 0, 0).trip);
    QStringList wishes;
    for (const auto& [good, count] : goods.asKeyValueRange()) {
        const int taken = std::min(count, room / farm.good(good).weight);
        room -= taken * farm.good(good).weight;
        if (taken > 0)
            wishes.append(wishFor(good, taken));
    }
    if (wishes.isEmpty())
        refuse(Text::tr("Meals and feed alone fill what this team can carry."));
    return sendGoods(farm, party, terms, wishes, 0);
}

QString bestCart(const Farm& farm)
{
    if (farm.carts.empty())
        refuse(Text::tr("The farm has no cart."));
    return std::ranges::min(
               farm.carts, {},
               [&farm](const Cart& cart) { return std::pair(cart.lent || farm.tripOf(cart.id) != nullptr, cart.wear); })
        .id;
}

Outcome sendGoods(Farm& farm, const Party& party, const Terms& terms, const QStringList& goods, int spareFeed,
                  const Stock& supplies)
{
    Departure departure = prepare(farm, party, terms, 0, spareFeed);
    Trip& trip = departure.trip;
    trip.leftOn = terms.appetite.depth > 0 ? farm.day : 0;
    if (!supplies.isEmpty())
        checkSupplies(farm, party, supplies);
    for (const auto& [key, count] : supplies.asKeyValueRange())
        takeOut(farm, key, count);
    trip.crate = supplies;
    const Stock load = loadOf(farm, terms, goods, terms.load - weightCarried(farm, trip));
    if (!goods.isEmpty() && chosenFromStore(farm, goods).isEmpty())
        refuse(Text::tr("The store has none of that."));
    if (load.isEmpty() && supplies.isEmpty())
        refuse(chosenFromStore(farm, goods).isEmpty()
                   ? Text::tr("The store has no produce to take.")
                   : Text::tr("Meals and feed alone fill what this team can carry."));
    for (const auto& [key, count] : load.asKeyValueRange()) {
        takeOut(farm, key, count);
        add(trip.cargo, key, count);
    }
    const int oneWay = departure.minutes / 2;
    const int takings = takingsOf(farm, trip, oneWay);
    const Appetite& appetite = terms.appetite;
    QStringList extras;
    if (appetite.earlyPays > 1) {
        extras.append((farm.now() + oneWay <= appetite.earlyBy
                           ? Text::tr("That is with the premium for arriving by %1.")
                           : Text::tr("Arriving by %1 would pay a premium."))
                          .arg(clockOf(farm.rules->trade.earlyUntil)));
    }
    if (std::ranges::any_of(byGood(load).keys(), [&](const QString& good) { return appetite.spoils.contains(good); }))
        extras.append(Text::tr("Fresh goods lose worth with each hour on the road."));
    if (!supplies.isEmpty())
        extras.append(Text::tr("For your outpost: %1.").arg(labelOf(*farm.rules, supplies)));
    if (trip.leftOn > 0 && !load.isEmpty())
        extras.append(party.escort.isEmpty() ? Text::tr("With no escort, foxes or crows may take some of it.")
                                             : Text::tr("%1 keeps the team's pace, and watches for foxes and crows.")
                                                   .arg(farm.nameWithId(party.escort)));
    int rewards = 0;
    for (const Wanted& wanted : filledBy(farm, load, party.destination, farm.now() + oneWay)) {
        rewards += wanted.reward;
        extras.append(labelOf(farm, wanted) + ' ' + Text::tr("That brings %1 coins more.").arg(wanted.reward));
    }
    Outcome outcome = depart(
        farm, departure,
        Text::tr("%1 will sell the load for %2 coins.").arg(namesWithIds(farm, party.team), QString::number(takings)),
        {{"takings", takings}, {"rewards", rewards}});
    outcome.terms = extras + outcome.terms;
    return outcome;
}

Outcome fetch(Farm& farm, const QStringList& team, const QStringList& horses, int spareFeed)
{
    demandHusbandry(farm);
    const Party party{team, {}, {}, Stop::Supplier};
    Terms terms = termsFor(farm, party);
    for (const QString& id : horses) {
        if (farm.tripOf(id) != nullptr || terms.prices.contains(id))
            refuse(Text::tr("%1 is reserved already.").arg(farm.nameWithId(id)));
        terms.prices[id] = farm.rules->horses.price;
    }
    const int count = static_cast<int>(horses.size());
    demandPlaces(farm, count);
    Departure departure = prepare(farm, party, terms, count, spareFeed);
    departure.trip.purpose = Purpose::Fetch;
    departure.trip.wanted = horses;
    departure.trip.coins = count * farm.rules->horses.price;
    withdraw(farm, departure.trip.coins);
    Outcome outcome = depart(farm, departure,
                             Text::tr("%1 will fetch %2, and pay at the supplier's.")
                                 .arg(namesWithIds(farm, team), namesWithIds(farm, horses)),
                             {});
    demandGoodStanding(farm);
    if (const Objection objection =
            send(farm, {.ask = Ask::Reserve, .ids = marketIds(farm, horses)}, farm.trips.back().id);
        objection != Objection::None)
        refuse(labelOf(objection));
    return outcome;
}

} // namespace petyard::farm
