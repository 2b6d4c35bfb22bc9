#include "farm/Dispatch.h"

#include "farm/Board.h"
#include "farm/Demand.h"
#include "farm/Fitness.h"
#include "farm/Horses.h"
#include "farm/Jobs.h"
#include "farm/Labels.h"
#include "farm/Projects.h"
#include "farm/Roads.h"
#include "farm/Stall.h"
#include "farm/Stock.h"
#include "farm/Travel.h"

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
    if (party.team.isEmpty() || party.team.size() > 2 || party.team.first() == party.team.value(1))
        refuse(Text::tr("A team is one friend or two."));
    const bool rides = party.rides();
    QList<Warning> warnings;
    for (const QString& id : party.team)
        warnings += warningsOf(farm, *withId(farm.hands, id), Task::Trip);
    if (const Cart* cart = withId(farm.carts, party.cart)) {
        if (party.team.size() < 2)
            refuse(Text::tr("A cart needs two friends."));
        if (farm.tripOf(cart->id) != nullptr)
            refuse(Text::tr("That cart is out with a team."));
        if (cart->lent)
            refuse(Text::tr("That cart is lent to the builders."));
        if (cart->wear >= farm.rules->travel.cartWornAt)
            refuse(Text::tr("The cart is worn, and needs repair."));
    }
    if (const Animal* horse = withId(farm.animals, party.horse)) {
        if (!horse->trained && !(rides && horse->schooled))
            refuse(Text::tr("%1 is not trained for the road.").arg(horse->name));
        if (rides && !horse->schooled)
            warnings.append(
                {"gear", Text::tr("%1 has not had the riding course, and goes at a walk.").arg(horse->name)});
        if (rides && party.team.size() > 1)
            refuse(Text::tr("A horse takes one rider. Two friends need a cart."));
        warnings += warningsOf(farm, *horse, rides ? Task::Ride : Task::Trip);
        if (std::ranges::count(farm.projects, horse->id, &Project::sire) > 0)
            warnings.append({"busy", Text::tr("A night away from home delays the foal of %1.").arg(horse->name)});
    }
    return demand(warnings);
}

/// A ridden horse carries its own feed.
int weightCarried(const Farm& farm, const Trip& trip)
{
    return weightOf(*farm.rules, trip.cargo) -
           (trip.party.rides() ? trip.cargo.value("feed") * farm.good("feed").weight : 0);
}

int portions(int minutes, int each)
{
    return (minutes + each - 1) / each;
}

Departure prepare(Farm& farm, const Party& party, const Terms& terms, const QStringList& wanted, int spareFeed)
{
    Departure departure{.warnings = checkParty(farm, party)};
    departure.route = routeOf(farm, Stop::Home, party.destination);
    if (departure.route.isEmpty())
        refuse(Text::tr("Every road there is closed for now."));
    const int oneWay = minutesAlong(*farm.rules, departure.route, terms.speed);
    const int team = static_cast<int>(party.team.size());
    const int horses = party.horse.isEmpty() ? static_cast<int>(wanted.size()) : 1;
    departure.minutes = 2 * oneWay;
    departure.spareMeals = team * farm.rules->travel.spareMeals;
    departure.spareFeed = horses * spareFeed;
    departure.trip = {.party = party, .terms = terms, .wanted = wanted, .assisted = !party.horse.isEmpty()};

    // Fetched horses eat only on the way back.
    const Stock provisions{
        {"meal", team * portions(departure.minutes, terms.mealMinutes) + departure.spareMeals},
        {"feed",
         horses * portions(wanted.isEmpty() ? departure.minutes : oneWay, terms.feedMinutes) + departure.spareFeed}};
    for (const auto& [key, count] : provisions.asKeyValueRange()) {
        takeOut(farm, key, count);
        add(departure.trip.cargo, key, count);
    }
    return departure;
}

Outcome depart(Farm& farm, Departure departure, const QString& purpose, QJsonObject details)
{
    Trip& trip = departure.trip;
    const int weight = weightCarried(farm, trip);
    if (weight > trip.terms.load)
        refuse(
            Text::tr("With meals and feed that weighs %1, and this team takes %2.").arg(weight).arg(trip.terms.load));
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

Outcome sendRound(Farm& farm, Schedule& schedule)
{
    // Its prices are fixed, but not what the buyer has had lately.
    if (schedule.terms.appetite.depth > 0)
        schedule.terms.appetite = appetiteOf(farm, schedule.party.destination);
    Outcome outcome = sendGoods(farm, schedule.party, schedule.terms, schedule.goods, schedule.spareFeed);
    --schedule.roundsLeft;
    schedule.nextDay = farm.day + schedule.everyDays;
    schedule.waitsFor.clear();
    return outcome;
}

/// Rests the horse and repairs the cart, if the next round would be refused without. What cannot be paid for waits.
void keepUp(Farm& farm, const Party& party)
{
    Animal* horse = withId(farm.animals, party.horse);
    if (horse != nullptr && horse->isStabled() && horse->energy < farm.rules->horses.fitEnergy &&
        farm.projectOf(horse->id) == nullptr && farm.store.value("feed") >= farm.rules->horses.restFeed)
        farm.note("heart", rest(farm, *horse).message);
    Cart* cart = withId(farm.carts, party.cart);
    if (cart != nullptr && farm.tripOf(cart->id) == nullptr && cart->wear >= farm.rules->travel.cartWornAt &&
        farm.coins >= repairPrice(farm, *cart))
        farm.note("hammer", repair(farm, *cart).message);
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

QString bestCart(const Farm& farm)
{
    if (farm.carts.empty())
        refuse(Text::tr("The farm has no cart."));
    return std::ranges::min(
               farm.carts, {},
               [&farm](const Cart& cart) { return std::pair(cart.lent || farm.tripOf(cart.id) != nullptr, cart.wear); })
        .id;
}

Outcome sendGoods(Farm& farm, const Party& party, const Terms& terms, const QStringList& goods, int spareFeed)
{
    Departure departure = prepare(farm, party, terms, {}, spareFeed);
    Trip& trip = departure.trip;
    const Stock load = loadOf(farm, terms, goods, terms.load - weightCarried(farm, trip));
    if (!goods.isEmpty() && chosenFromStore(farm, goods).isEmpty())
        refuse(Text::tr("The store has none of that."));
    if (load.isEmpty())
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
    Departure departure = prepare(farm, party, terms, horses, spareFeed);
    departure.trip.coins = count * farm.rules->horses.price;
    withdraw(farm, departure.trip.coins);
    return depart(farm, departure,
                  Text::tr("%1 will fetch %2, and pay at the supplier's.")
                      .arg(namesWithIds(farm, team), namesWithIds(farm, horses)),
                  {});
}

Outcome startSchedule(Farm& farm, Schedule schedule)
{
    Outcome outcome = sendRound(farm, schedule);
    if (schedule.roundsLeft == 0)
        return outcome;
    schedule.id = farm.newId("schedule");
    farm.schedules.push_back(schedule);
    outcome.terms +=
        Text::tr("More rounds at these prices: %1, %2.").arg(schedule.roundsLeft).arg(howOften(schedule.everyDays));
    if (schedule.upkeep && !(schedule.party.cart + schedule.party.horse).isEmpty())
        outcome.terms += Text::tr("Between rounds the horse is rested and the cart repaired, at the usual cost.");
    outcome.details["schedule"] = schedule.id;
    return outcome;
}

void runSchedules(Farm& farm)
{
    for (size_t index = 0; index < farm.schedules.size(); ++index) {
        const Party party = farm.schedules[index].party;
        // Only a premium is worth setting off at dawn for.
        if (!isShiftTime(farm) && farm.schedules[index].terms.appetite.earlyPays <= 1)
            continue;
        if (farm.schedules[index].upkeep)
            keepUp(farm, party);
        // A team that is still on its last round is no news.
        if (farm.day < farm.schedules[index].nextDay || farm.tripOf(party.team.value(0)) != nullptr)
            continue;
        try {
            Farm attempt = farm;
            attempt.note("market", sendRound(attempt, attempt.schedules[index]).message);
            farm = attempt;
        } catch (const Refusal& refusal) {
            if (std::exchange(farm.schedules[index].waitsFor, refusal.reason) != refusal.reason)
                farm.note("market", Text::tr("A scheduled trip waits. %1").arg(refusal.reason));
        }
    }
    std::erase_if(farm.schedules, [](const Schedule& schedule) { return schedule.roundsLeft == 0; });
}

} // namespace petyard::farm
