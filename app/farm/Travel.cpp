#include "farm/Travel.h"

#include "farm/Board.h"
#include "farm/Crew.h"
#include "farm/Demand.h"
#include "farm/Flock.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/Provisions.h"
#include "farm/Roads.h"

namespace petyard::farm {
namespace {

Stop goalOf(const Trip& trip)
{
    return trip.leg == Leg::Out ? trip.party.destination : Stop::Home;
}

double paceOf(const Trip& trip)
{
    return trip.assisted ? trip.terms.speed : 1;
}

QString teamOf(const Farm& farm, const Trip& trip)
{
    return namesWithIds(farm, trip.party.team);
}

int minutesBetween(const Farm& farm, Stop from, Stop to, double pace)
{
    const QList<Stop> open = routeOf(farm, from, to);
    return minutesAlong(*farm.rules, open.isEmpty() ? routeOf(farm, from, to, Closures::Ignored) : open, pace);
}

void turnBack(const Farm& farm, Trip& trip)
{
    trip.leg = Leg::Back;
    trip.wanted.clear();
    // On the road itself, they go to whichever end is the quicker way home.
    const double ahead = roadMinutes(*farm.rules, trip.from, trip.to) - trip.walked;
    if (trip.walked + minutesBetween(farm, trip.from, Stop::Home, 1) <
        ahead + minutesBetween(farm, trip.to, Stop::Home, 1)) {
        std::swap(trip.from, trip.to);
        trip.walked = ahead;
    }
}

void exchange(Farm& farm, Trip& trip)
{
    if (trip.party.destination == Stop::Supplier) {
        for (const QString& id : trip.wanted) {
            trip.coins -= trip.terms.prices[id];
            book(farm, "coins", -trip.terms.prices[id], "horses");
            takeIn(farm, *withId(farm.animals, id), Spot::Road, "supplier");
            // The supplier saw to it this morning.
            withId(farm.animals, id)->fed = withId(farm.animals, id)->watered = true;
        }
        trip.fetched = std::exchange(trip.wanted, {});
        farm.note("supplier", Text::tr("Bought, and on the way home: %1.").arg(namesWithIds(farm, trip.fetched)));
    } else {
        const int takings = takingsOf(farm, trip, 0);
        for (const Wanted& wanted : filledBy(farm, trip.cargo, trip.party.destination, farm.now())) {
            fill(farm, wanted);
            trip.coins += wanted.reward;
            farm.note("board", Text::tr("%1 thanks you with %2 coins.").arg(labelOf(wanted.asker)).arg(wanted.reward));
        }
        sate(farm, trip.party.destination, trip.cargo);
        for (const QString& key : trip.cargo.keys()) {
            if (trip.terms.prices.contains(Item::of(*farm.rules, key).good->id))
                book(farm, key, -trip.cargo.take(key), "sold");
        }
        trip.coins += takings;
        book(farm, "coins", takings, nameOf(trip.party.destination));
        farm.note("coin",
                  Text::tr("%1: the load is sold for %2 coins.").arg(labelOf(trip.party.destination)).arg(takings));
    }
    trip.leg = Leg::Back;
}

void arrive(Farm& farm, Trip& trip)
{
    trip.leg = Leg::Gate;
    farm.coins += trip.coins;
    const int coins = std::exchange(trip.coins, 0);
    for (const auto& [key, count] : trip.relief.asKeyValueRange())
        add(trip.cargo, key, count);
    trip.relief.clear();
    farm.note("home", coins > 0
                          ? Text::tr("Back home with %2 coins: %1.").arg(teamOf(farm, trip), QString::number(coins))
                          : Text::tr("Back home: %1.").arg(teamOf(farm, trip)));
    if (!trip.party.horse.isEmpty() && trip.minutes > 0)
        farm.mark("hauled");
}

void reachStop(Farm& farm, Trip& trip)
{
    trip.from = trip.to;
    trip.walked = 0;
    if (trip.leg == Leg::Out && trip.from == trip.party.destination)
        exchange(farm, trip);
    else if (trip.leg == Leg::Back && trip.from == Stop::Home)
        arrive(farm, trip);
}

void braveDetour(Farm& farm, Trip& trip)
{
    const TravelRules& travel = farm.rules->travel;
    if (farm.day <= farm.scoutedUntil)
        return;
    for (const QString& id : trip.party.team) {
        Hand& hand = *withId(farm.hands, id);
        if (!hand.uses("boots") &&
            farm.chance(travel.fallChance * (1 - hand.agility / (2.0 * farm.rules->work.mostStat))))
            ail(farm, hand, &Creature::hurtDays, Text::tr("%1 has had a fall on the detour."));
    }
    Animal* horse = trip.assisted ? withId(farm.animals, trip.party.horse) : nullptr;
    if (horse != nullptr &&
        farm.chance(travel.lameChance * farm.kindOf(*horse).stats[1] / std::max(horse->agility, 1))) {
        trip.assisted = false;
        ail(farm, *horse, &Creature::hurtDays, Text::tr("%1 has gone lame, and is led at a walk."));
    }
}

void chooseRoad(Farm& farm, Trip& trip)
{
    if (trip.assisted && !hasFeedFor(trip, minutesLeft(farm, trip))) {
        trip.assisted = false;
        trip.leg = Leg::Back;
        farm.note("feed",
                  Text::tr("Feed is running out, so %1 is led home at a walk.").arg(farm.nameWithId(trip.party.horse)));
        if (trip.from == Stop::Home)
            return arrive(farm, trip);
    }
    const QList<Stop> route = routeOf(farm, trip.from, goalOf(trip));
    const bool detours = route != routeOf(farm, trip.from, goalOf(trip), Closures::Ignored);
    if (detours && !trip.detouring && !route.isEmpty() && trip.minutes > 0) {
        farm.note("waystation", Text::tr("A closed road forces a detour on %1.").arg(teamOf(farm, trip)));
        braveDetour(farm, trip);
    }
    if (!route.isEmpty()) {
        trip.detouring = detours;
        trip.to = route[1];
    }
}

void stepTrip(Farm& farm, Trip& trip)
{
    receiveRelief(farm, trip);
    if (trip.leg != Leg::Gate && trip.from == trip.to)
        chooseRoad(farm, trip);
    const bool moves = trip.from != trip.to && starvedHorse(farm, trip) == nullptr;
    consume(farm, trip, moves);
    if (!moves)
        return;
    trip.walked += farm.rules->calendar.step * paceOf(trip);
    if (trip.walked >= roadMinutes(*farm.rules, trip.from, trip.to))
        reachStop(farm, trip);
}

void unload(Farm& farm, Trip& trip)
{
    for (const QString& id : trip.horses()) {
        if (const std::optional<Spot> home = freeHome(farm)) {
            withId(farm.animals, id)->place = *home;
            if (!trip.fetched.removeOne(id))
                trip.party.horse.clear();
        }
    }
    for (const QString& key : trip.cargo.keys()) {
        // Horses that wait keep their feed.
        if (key == u"feed" && !trip.horses().isEmpty())
            continue;
        const int count = std::clamp(storeRoom(farm) / Item::of(*farm.rules, key).good->weight, 0, trip.cargo[key]);
        add(trip.cargo, key, -count);
        putAway(farm, key, count);
    }
}

} // namespace

int takingsOf(const Farm& farm, const Trip& trip, int minutes)
{
    constexpr double leastFreshness = 0.5;
    const Appetite& appetite = trip.terms.appetite;
    const double premium = farm.now() + minutes <= appetite.earlyBy ? appetite.earlyPays : 1;
    const double hours = (trip.minutes + minutes) / double{hour};
    return proceedsOf(*farm.rules, trip.cargo, appetite, [&](const Good& good) {
        return trip.terms.prices.value(good.id) * premium *
               std::max(1 - hours * appetite.spoils.value(good.id), leastFreshness);
    });
}

QString holdupOf(const Farm& farm, const Trip& trip)
{
    if (trip.leg == Leg::Gate && !trip.horses().isEmpty())
        return Text::tr("Waiting at the gate for a place: %1. Build or free one, or sell the horse.")
            .arg(namesWithIds(farm, trip.horses()));
    if (trip.leg == Leg::Gate)
        return Text::tr("The store is full, so %1 cannot be unloaded. Sell something.")
            .arg(labelOf(*farm.rules, trip.cargo));
    if (const Animal* horse = starvedHorse(farm, trip))
        return Text::tr("%1 is too hungry to walk. Send relief.").arg(horse->name);
    if (trip.from == trip.to && routeOf(farm, trip.from, goalOf(trip)).isEmpty())
        return Text::tr("Every road is closed, so the team waits.");
    return {};
}

int minutesLeft(const Farm& farm, const Trip& trip)
{
    const double pace = paceOf(trip);
    const int step = farm.rules->calendar.step;
    return step * qCeil((roadMinutes(*farm.rules, trip.from, trip.to) - trip.walked) / (pace * step)) +
           minutesBetween(farm, trip.to, goalOf(trip), pace) + minutesBetween(farm, goalOf(trip), Stop::Home, pace);
}

void stepTrips(Farm& farm)
{
    for (Trip& trip : farm.trips)
        stepTrip(farm, trip);
}

void admitTeams(Farm& farm)
{
    for (Trip& trip : farm.trips) {
        if (trip.leg == Leg::Gate)
            unload(farm, trip);
    }
    std::erase_if(farm.trips, [](const Trip& trip) {
        return trip.leg == Leg::Gate && trip.cargo.isEmpty() && trip.horses().isEmpty();
    });
}

Outcome recall(Farm& farm, Trip& trip)
{
    if (trip.leg != Leg::Out)
        refuse(Text::tr("That team is on its way home already."));
    turnBack(farm, trip);
    if (trip.from == trip.to)
        reachStop(farm, trip);
    return Text::tr("The team turns back, with all that it has not eaten.");
}

Outcome relieve(Farm& farm, Trip& trip)
{
    if (trip.leg == Leg::Gate)
        refuse(Text::tr("That team is at the gate. Its horses can be tended there."));
    if (!trip.relief.isEmpty())
        refuse(Text::tr("Relief is on its way already."));
    const int errand =
        std::max(minutesBetween(farm, Stop::Home, trip.to, 1), minutesBetween(farm, Stop::Home, trip.from, 1));
    const Stock wanted = shortfallOf(farm, trip, minutesLeft(farm, trip) + errand);
    if (wanted.isEmpty())
        refuse(Text::tr("That team has all that it needs."));
    for (const auto& [key, count] : wanted.asKeyValueRange()) {
        // Feed comes first: without it the team cannot move.
        const int sent = std::min(
            count, std::max(farm.store.value(key),
                            key == u"feed" || wanted.size() == 1 ? static_cast<int>(trip.horses().size()) + 1 : 0));
        takeOut(farm, key, sent);
        add(trip.relief, key, sent);
    }
    pay(farm, farm.rules->travel.reliefPrice, "relief");
    trip.reliefAt = farm.now() + errand;
    return Text::tr("A runner reaches the team with %1 in %2.").arg(labelOf(*farm.rules, trip.relief), spanOf(errand));
}

} // namespace petyard::farm
