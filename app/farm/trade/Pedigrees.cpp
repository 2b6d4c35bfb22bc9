#include "farm/trade/Pedigrees.h"

#include "farm/Flock.h"
#include "farm/Horses.h"

namespace petyard::farm {
namespace {

QString brandOf(const Farm& farm)
{
    return farm.isInMarket() ? '@' + farm.trading.market + '-' + farm.trading.me : QString();
}

QString marketId(const Farm& farm, const QString& id)
{
    return id.isEmpty() || id.contains('@') ? id : id + brandOf(farm);
}

Animal goingOut(const Farm& farm, Animal horse)
{
    for (QString* id : {&horse.id, &horse.dam, &horse.sire})
        *id = marketId(farm, *id);
    horse.gear.clear();
    horse.owner.clear();
    horse.place = Spot::Gone;
    // Farms share no calendar.
    horse.until = std::max(horse.until - farm.day, 0);
    return horse;
}

Animal& enter(Farm& farm, Animal horse)
{
    for (QString* id : {&horse.id, &horse.dam, &horse.sire})
        *id = localId(farm, *id);
    horse.place = Spot::Gone;
    horse.until += horse.until > 0 ? farm.day : 0;
    Animal* known = withId(farm.animals, horse.id);
    return known != nullptr ? *known = horse : farm.animals.emplace_back(horse);
}

Animal& enterWithParents(Farm& farm, const Papers& papers)
{
    for (const Animal& parent : papers.parents) {
        if (withId(farm.animals, localId(farm, parent.id)) == nullptr)
            enter(farm, parent);
    }
    return enter(farm, papers.horse);
}

bool isOurs(const Farm& farm, const QString& id)
{
    const Animal* known = withId(farm.animals, id);
    return known != nullptr && known->isOwned();
}

} // namespace

Papers papersOf(const Farm& farm, const Animal& horse)
{
    Papers papers{goingOut(farm, horse)};
    for (const QString& id : {horse.dam, horse.sire}) {
        if (const Animal* parent = withId(farm.animals, id))
            papers.parents.push_back(goingOut(farm, *parent));
    }
    return papers;
}

QString localId(const Farm& farm, const QString& id)
{
    return id.endsWith(brandOf(farm)) ? id.chopped(brandOf(farm).size()) : id;
}

QStringList marketIds(const Farm& farm, QStringList ids)
{
    for (QString& id : ids)
        id = marketId(farm, id);
    return ids;
}

void welcomeHorse(Farm& farm, const Papers& papers, Trip* team, const QString& reason)
{
    if (isOurs(farm, localId(farm, papers.horse.id)))
        return;
    Animal& horse = enterWithParents(farm, papers);
    for (Trip& trip : farm.trips)
        trip.wanted.removeAll(horse.id);
    const std::optional<Spot> home = team == nullptr ? freeHome(farm) : std::nullopt;
    horse.place = home.value_or(Spot::Road);
    horse.owner = farm.active;
    horse.origin = horse.origin.isEmpty() ? reason : horse.origin;
    // Whoever had it saw to it this morning.
    horse.fed = horse.watered = true;
    book(farm, "animals", 1, reason);
    if (home)
        return;
    if (team == nullptr) {
        const TravelRules& travel = farm.rules->travel;
        team = &farm.trips.emplace_back(
            Trip{.id = farm.newId("trip"),
                 .party = {.destination = Stop::Waystation},
                 .terms = {.mealMinutes = travel.mealMinutes, .feedMinutes = travel.feedMinutes},
                 .leg = Leg::Gate});
    }
    team->fetched.append(horse.id);
}

void seeHorseOff(Farm& farm, const QString& id, const QString& reason)
{
    if (!isOurs(farm, id))
        return;
    Animal& horse = *withId(farm.animals, id);
    partWith(farm, horse, reason);
    horse.place = Spot::Gone;
}

std::vector<Papers> suppliersHorses(const Farm& farm)
{
    std::vector<Papers> horses;
    for (const Animal& horse : farm.animals) {
        if (horse.place == Spot::Supplier)
            horses.push_back(papersOf(farm, horse));
    }
    return horses;
}

void showSuppliersHorses(Farm& farm, const std::vector<Papers>& horses)
{
    for (Animal& horse : farm.animals) {
        if (horse.place == Spot::Supplier && farm.tripOf(horse.id) == nullptr)
            horse.place = Spot::Gone;
    }
    for (const Papers& papers : horses) {
        if (!isOurs(farm, localId(farm, papers.horse.id)))
            enterWithParents(farm, papers).place = Spot::Supplier;
    }
}

} // namespace petyard::farm
