#include "farm/Travel.h"

#include "farm/Board.h"
#include "farm/Crew.h"
#include "farm/Demand.h"
#include "farm/Escorts.h"
#include "farm/Flock.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/OwnOutpost.h"
#include "farm/Provisions.h"
#include "farm/Roads.h"
#include "farm/trade/Deals.h"
#include "farm/trade/Exchange.h"
#include "farm/trade/Outbox.h"
#include "farm/trade/Pedigrees.h"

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

void sellLoad(Farm& farm, Trip& trip)
{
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
    if (takings > 0)
        farm.note("coin",
                  Text::tr("%1: the load is sold for %2 coins.").arg(labelOf(trip.party.destination)).arg(takings));
    trip.leg = Leg::Back;
    if (trip.party.destination == Stop::Outpost)
        callAtOwnOutpost(farm, trip);
}

void buyHorses(Farm& farm, Trip& trip)
{
    int price = 0;
    const QStringList ids = marketIds(farm, trip.wanted);
    for (const QString& id : std::as_const(trip.wanted))
        price += trip.terms.prices[id];
    // A farm that has caught up may have them already.
    if (ids.isEmpty() || price > trip.coins)
        return turnTeamBack(farm, trip);
    trip.coins -= price;
    trip.waits = true;
    send(farm, {.ask = Ask::Buy, .goods = {{"coins", price}}, .ids = ids}, trip.id);
}

void arrive(Farm& farm, Trip& trip)
{
    trip.leg = Leg::Gate;
    farm.coins += trip.coins;
    const int coins = std::exchange(trip.coins, 0);
    for (const auto& [key, count] : trip.relief.asKeyValueRange())
        add(trip.cargo, key, count);
    trip.relief.clear();
    add(trip.cargo, std::exchange(trip.crate, {}));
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
        (trip.purpose == Purpose::Sale    ? sellLoad
         : trip.purpose == Purpose::Fetch ? buyHorses
                                          : callAtDepot)(farm, trip);
    else if (trip.leg == Leg::Back && trip.from == Stop::Home)
        arrive(farm, trip);
}

void braveDetour(Farm& farm, Trip& trip)
{
    const TravelRules& travel = farm.rules->travel;
    if (farm.day <= farm.scoutedUntil)
        return;
    for (const QString& id : walkersOf(farm, trip.party)) {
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
    // It is put up for nothing, so that a market that is down costs nothing.
    if (trip.waits)
        return;
    if (trip.leg != Leg::Gate && trip.from == trip.to)
        chooseRoad(farm, trip);
    const bool moves = trip.from != trip.to && starvedHorse(farm, trip) == nullptr && trip.apart == 0;
    shift(trip.apart, -farm.rules->calendar.step, trip.apart);
    consume(farm, trip, moves);
    if (!moves)
        return;
    const double halfWay = roadMinutes(*farm.rules, trip.from, trip.to) / 2.0;
    const bool wasShortOfIt = trip.walked < halfWay;
    trip.walked += farm.rules->calendar.step * paceOf(trip);
    if (wasShortOfIt && trip.walked >= halfWay)
        passAmbush(farm, trip);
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
    if (trip.waits)
        return Text::tr("The team waits for the market to answer.");
    if (trip.apart > 0)
        return Text::tr("%1 has given chase, and the team waits.").arg(farm.nameWithId(trip.party.escort));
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

void turnTeamBack(Farm& farm, Trip& trip)
{
    trip.waits = false;
    turnBack(farm, trip);
    if (trip.from == trip.to)
        reachStop(farm, trip);
}

void hearFromMarket(Farm& farm, Trip& trip, Ask ask, const Receipt& receipt)
{
    const bool isRefused = receipt.objection != Objection::None;
    const bool goesHome = ask == Ask::Reserve ? isRefused && !trip.waits : ask != Ask::Deposit && trip.waits;
    if (!goesHome || trip.leg != Leg::Out)
        return;
    QStringList names = receipt.goods.isEmpty() ? QStringList() : QStringList{labelOf(*farm.rules, receipt.goods)};
    for (const Papers& papers : receipt.horses)
        names.append(papers.horse.name);
    if (isRefused)
        farm.note("supplier", Text::tr("%1 The team turns back with its coins.").arg(labelOf(receipt.objection)));
    else if (ask == Ask::Buy)
        farm.note("supplier", Text::tr("Bought, and on the way home: %1.").arg(names.join(", ")));
    else if (!names.isEmpty())
        farm.note("waystation", Text::tr("Collected at the depot: %1.").arg(names.join(", ")));
    if (!farm.isInMarket()) {
        for (const QString& id : std::as_const(trip.wanted))
            farm.trading.home.supplier.reserved.remove(id);
    }
    turnTeamBack(farm, trip);
}

Outcome recall(Farm& farm, Trip& trip)
{
    if (trip.leg != Leg::Out)
        refuse(Text::tr("That team is on its way home already."));
    const QStringList reserved = trip.wanted;
    const bool hasHandedOver = trip.waits;
    turnTeamBack(farm, trip);
    if (!reserved.isEmpty())
        send(farm, {.ask = Ask::Release, .ids = marketIds(farm, reserved)});
    return hasHandedOver ? Text::tr("The team turns back. A runner will bring the market's answer.")
                         : Text::tr("The team turns back, with all that it has not eaten.");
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
