#include "farm/Provisions.h"

#include "farm/Crew.h"
#include "farm/Escorts.h"
#include "farm/Horses.h"
#include "farm/Stock.h"

namespace petyard::farm {
namespace {

/// A portion is eaten at the start of its period.
int portionsDue(int elapsed, int more, int period)
{
    return (elapsed + more + period - 1) / period - (elapsed + period - 1) / period;
}

int feedDue(const Trip& trip, int minutes)
{
    return static_cast<int>(trip.horses().size()) * portionsDue(trip.horseMinutes, minutes, trip.terms.feedMinutes);
}

void feedOnTheRoad(Farm& farm, Trip& trip, Animal& horse)
{
    // Streams and troughs line the way.
    horse.watered = true;
    if (trip.cargo.contains("feed")) {
        add(trip.cargo, "feed", -1);
        book(farm, "feed", -1, "eaten on the road");
        horse.hunger = 0;
        horse.fed = true;
    } else if (horse.hunger < full) {
        shift(horse.hunger, farm.rules->travel.missedFeedHunger);
        horse.fed = false;
        if (horse.hunger == full)
            farm.note("feed", Text::tr("%1 is too hungry to walk. Send relief.").arg(horse.name), true);
    }
}

/// Standing still, it needs only its daily ration. When that is gone it is tended like the others.
void feedAtTheGate(Farm& farm, Trip& trip, Animal& horse)
{
    const int ration = rationOf(farm, horse);
    if (horse.fed || trip.cargo.value("feed") < ration)
        return;
    add(trip.cargo, "feed", -ration);
    book(farm, "feed", -ration, "eaten on the road");
    horse.fed = horse.watered = true;
}

void wearAnHour(Farm& farm, const Trip& trip)
{
    const TravelRules& travel = farm.rules->travel;
    for (const QString& id : walkersOf(farm, trip.party)) {
        toil(farm, *withId(farm.hands, id));
        refresh(farm, *withId(farm.hands, id));
    }
    if (Animal* horse = withId(farm.animals, trip.party.horse))
        shift(horse->energy,
              -qRound(1.0 * travel.horseHourEnergy * farm.kindOf(*horse).stats[0] / std::max(horse->strength, 1)));
    if (Cart* cart = withId(farm.carts, trip.party.cart))
        shift(cart->wear, travel.cartHourWear);
}

} // namespace

Stock shortfallOf(const Farm& farm, const Trip& trip, int minutes)
{
    const int meals = static_cast<int>(walkersOf(farm, trip.party).size()) *
                      portionsDue(trip.minutes, minutes, trip.terms.mealMinutes);
    const int feed = std::max(feedDue(trip, minutes), starvedHorse(farm, trip) != nullptr ? 1 : 0);
    Stock shortfall;
    add(shortfall, "meal", std::max(meals - trip.cargo.value("meal"), 0));
    add(shortfall, "feed", std::max(feed - trip.cargo.value("feed"), 0));
    return shortfall;
}

bool hasFeedFor(const Trip& trip, int minutes)
{
    return trip.cargo.value("feed") >= feedDue(trip, minutes);
}

const Animal* starvedHorse(const Farm& farm, const Trip& trip)
{
    for (const QString& id : trip.horses()) {
        if (const Animal* horse = withId(farm.animals, id); horse->hunger >= full)
            return horse;
    }
    return nullptr;
}

void consume(Farm& farm, Trip& trip, bool moves)
{
    const int step = farm.rules->calendar.step;
    for (const QString& id : walkersOf(farm, trip.party)) {
        if (portionsDue(trip.minutes, step, trip.terms.mealMinutes) > 0 && trip.cargo.contains("meal"))
            eatMeal(farm, *withId(farm.hands, id), trip.cargo);
    }
    for (const QString& id : trip.horses()) {
        if (portionsDue(trip.horseMinutes, step, trip.terms.feedMinutes) > 0)
            (trip.leg == Leg::Gate ? feedAtTheGate : feedOnTheRoad)(farm, trip, *withId(farm.animals, id));
    }
    if (moves && portionsDue(trip.minutes, step, hour) > 0)
        wearAnHour(farm, trip);
    trip.minutes += step;
    trip.horseMinutes += trip.horses().isEmpty() ? 0 : step;
}

void receiveRelief(Farm& farm, Trip& trip)
{
    if (trip.relief.isEmpty() || farm.now() < trip.reliefAt)
        return;
    for (const auto& [key, count] : trip.relief.asKeyValueRange())
        add(trip.cargo, key, count);
    farm.note("feed",
              Text::tr("Relief has reached the team: %1.").arg(labelOf(*farm.rules, std::exchange(trip.relief, {}))));
}

} // namespace petyard::farm
