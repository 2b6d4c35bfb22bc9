#include "farm/Flock.h"

#include "farm/Fitness.h"
#include "farm/Horses.h"
#include "farm/Kit.h"
#include "farm/Labels.h"
#include "farm/Livestock.h"
#include "farm/Naming.h"
#include "farm/Projects.h"

namespace petyard::farm {
namespace {

bool hasRoom(const Farm& farm, Spot house)
{
    return farm.countAt(house) < farm.rules->care.houseSpace;
}

Outcome moveIn(Farm& farm, Animal& animal, const QString& origin)
{
    const Spot house = farm.kindOf(animal).house;
    if (!hasRoom(farm, house))
        refuse(Text::tr("%1: all %2 places are taken.").arg(labelOf(house)).arg(farm.rules->care.houseSpace));
    takeIn(farm, animal, house, origin);
    return {Text::tr("%1 (%2) moves in.").arg(animal.name, stageOf(farm, animal)), {}, {{"id", animal.id}}};
}

void wakePet(Farm& farm, Animal& pet)
{
    if (farm.bowl && !farm.isWet())
        shift(pet.friendship, farm.rules->care.petBowl, farm.rules->care.mostFriendship);
}

void wakeBody(Farm& farm, Animal& animal)
{
    const CareRules& care = farm.rules->care;
    // Only horses are watered apart from their food.
    const bool drank = animal.isHorse() ? animal.watered : animal.fed;
    const bool wasStarving = std::max(animal.hunger, animal.thirst) >= full;
    shift(animal.hunger, animal.fed ? -full : care.hungerPerDay);
    shift(animal.thirst, drank ? -full : care.hungerPerDay);
    if (animal.fed && drank) {
        shift(animal.health, care.healingPerDay);
        shift(animal.hurtDays, -1);
    } else if (wasStarving) {
        shift(animal.health, -care.starvingHealth);
    }
    if (animal.fed && ++animal.age == farm.kindOf(animal).grownAt)
        farm.note("heart", Text::tr("%1 has grown up.").arg(animal.name));

    if (animal.health == 0)
        farm.note("heart", Text::tr("%1 has died of neglect.").arg(animal.name), true);
    else if (std::max(animal.hunger, animal.thirst) >= full)
        farm.note("medicine",
                  Text::tr("%1 is starving, and will die within %2 without care.")
                      .arg(animal.name, daysOf(daysLeftUnfed(farm, animal))),
                  true);
    else if (!animal.fed || !drank)
        farm.note(animal.isHorse() ? "feed" : "hay",
                  (animal.fed ? Text::tr("%1 had no water yesterday.") : Text::tr("%1 went hungry yesterday."))
                      .arg(animal.name),
                  true);
}

} // namespace

Animal newAnimal(Farm& farm, const Kind& kind, const QString& name)
{
    Animal animal;
    animal.id = farm.newId(kind.id);
    animal.name = nameFrom(farm, name);
    animal.kind = kind.id;
    animal.mood = farm.rules->care.firstMood;
    std::tie(animal.strength, animal.agility, animal.intellect) = std::tuple_cat(kind.stats);
    animal.sinceProduce = kind.cycle;
    return animal;
}

void takeIn(Farm& farm, Animal& animal, Spot place, const QString& origin)
{
    animal.place = place;
    animal.origin = origin;
    animal.owner = farm.active;
    animal.until = 0;
    book(farm, "animals", 1, origin);
}

void partWith(Farm& farm, Animal& animal, const QString& reason)
{
    for (const Project& project : std::vector(farm.projects)) {
        if (project.horse == animal.id || project.sire == animal.id)
            endProject(farm, project.id);
    }
    std::erase_if(farm.schedules, [&animal](const Schedule& schedule) { return schedule.party.horse == animal.id; });
    for (Trip& trip : farm.trips) {
        trip.fetched.removeAll(animal.id);
        if (trip.party.horse == animal.id) {
            trip.party.horse.clear();
            trip.assisted = false;
        }
    }
    leaveBelongings(farm, animal);
    animal.place = Spot::Gone;
    book(farm, "animals", -1, reason);
}

int priceOf(const Farm& farm, const Animal& animal)
{
    const double price = animal.isHorse() ? farm.rules->horses.price : farm.kindOf(animal).price;
    const double fondness = animal.friendship / static_cast<double>(farm.rules->care.mostFriendship);
    // What cost nothing is worth only the care that went into it.
    const bool wasBought = animal.origin == u"stall" || animal.origin == u"supplier";
    const bool wasRaised = animal.origin != u"adopted" && farm.isGrown(animal);
    return qRound(price * farm.rules->trade.resale * ((wasBought || wasRaised ? 1 : 0) + fondness) * animal.health /
                  full);
}

int daysLeftUnfed(const Farm& farm, const Animal& animal)
{
    const CareRules& care = farm.rules->care;
    const int slack = full - std::max(animal.hunger, animal.thirst);
    return qCeil(slack / static_cast<double>(care.hungerPerDay)) +
           qCeil(animal.health / static_cast<double>(care.starvingHealth));
}

Outcome buyAnimal(Farm& farm, const Kind& kind, const QString& name)
{
    if (kind.price == 0)
        refuse(kind.house == Spot::Porch ? Text::tr("A cat or a dog is chosen, not bought.")
                                         : Text::tr("Horses are fetched from the supplier."));
    pay(farm, kind.price, "animals");
    Animal& animal = farm.animals.emplace_back(newAnimal(farm, kind, name));
    animal.age = kind.soldGrown ? kind.grownAt : 0;
    // One that comes in the evening has had its supper.
    animal.fed = animal.isNew = farm.minute >= farm.rules->care.grazingEnds;
    return moveIn(farm, animal, "stall");
}

Outcome sellAnimal(Farm& farm, Animal& animal)
{
    if (animal.place == Spot::Porch)
        refuse(Text::tr("%1 is family, and not for sale.").arg(animal.name));
    const bool isSire = std::ranges::count(farm.projects, animal.id, &Project::sire) > 0;
    const bool isBooked =
        std::ranges::any_of(farm.schedules, [&](const Schedule& plan) { return plan.party.horse == animal.id; });
    // One that waits at the gate for a place can be sold, or a poor farm could never free its team.
    if (!isAtHand(farm, animal))
        refuse(Text::tr("%1 is out with a team, and cannot be sold until home.").arg(animal.name));
    if (isSire || isBooked || farm.projectOf(animal.id) != nullptr)
        refuse(Text::tr("%1 is promised to a project or a schedule. Cancel that first.").arg(animal.name));
    earn(farm, priceOf(farm, animal), "animals sold");
    partWith(farm, animal, "sold");
    return {Text::tr("%1 goes to a good home.").arg(animal.name), {Text::tr("This cannot be undone.")}};
}

Outcome choosePet(Farm& farm, const Kind& kind, const QString& name)
{
    if (farm.countAt(Spot::Porch) > 0)
        refuse(Text::tr("The farm has its cat or dog already."));
    return moveIn(farm, farm.animals.emplace_back(newAnimal(farm, kind, name)), "chosen");
}

Outcome adopt(Farm& farm, Animal& wanderer)
{
    Outcome outcome = moveIn(farm, wanderer, "adopted");
    outcome.warnings = demand(warningsOf(farm, wanderer, Task::Chore));
    return outcome;
}

Outcome incubate(Farm& farm, const Item& egg)
{
    if (!farm.has("incubator"))
        refuse(Text::tr("The farm has no incubator."));
    if (!farm.incubating.isEmpty())
        refuse(Text::tr("The incubator holds an egg already."));
    if (egg.good->hatches.isEmpty())
        refuse(Text::tr("Only an egg can hatch."));
    farm.incubating = chosenFromStore(farm, {wishFor(egg.key(), 1)}).firstKey();
    takeOut(farm, farm.incubating, 1);
    farm.hatchesAt = farm.now() + egg.good->hatchMinutes;
    return {Text::tr("The egg hatches in %1.").arg(daysOf(egg.good->hatchMinutes / farm.dayLength())),
            hasRoom(farm, Spot::Coop) ? QStringList()
                                      : QStringList{Text::tr("The coop is full, so it will wait for a place.")}};
}

void hatch(Farm& farm)
{
    if (farm.incubating.isEmpty() || farm.now() < farm.hatchesAt || !hasRoom(farm, Spot::Coop))
        return;
    const Good& egg = *Item::of(*farm.rules, std::exchange(farm.incubating, {})).good;
    book(farm, egg.id, -1, "hatched");
    Animal& chick = farm.animals.emplace_back(newAnimal(farm, *withId(farm.rules->kinds, egg.hatches), {}));
    chick.fed = chick.isNew = true;
    takeIn(farm, chick, Spot::Coop, "hatched");
    farm.note(egg.id, Text::tr("%1 has hatched.").arg(chick.name));
}

void wakeAnimals(Farm& farm)
{
    for (Animal& animal : farm.animals) {
        if (animal.place == Spot::Porch)
            wakePet(farm, animal);
        else if (animal.isOwned())
            wakeBody(farm, animal);
        if (animal.isOwned() && animal.health == 0)
            partWith(farm, animal, "died");
        else if (animal.isLivestock())
            wakeLivestock(farm, animal);
        else if (animal.isOwned() && animal.isHorse())
            wakeHorse(farm, animal);
        animal.petted = animal.isNew = animal.fed = animal.watered = animal.outside = false;
    }
    farm.bowl = farm.sky() == Sky::Rain;
}

void meetWanderers(Farm& farm)
{
    const CareRules& care = farm.rules->care;
    for (Animal& animal : farm.animals) {
        if (animal.place == Spot::Wandering && farm.day >= animal.until) {
            animal.place = Spot::Gone;
            farm.note("home", Text::tr("%1 has wandered on.").arg(animal.name));
        }
    }
    if (farm.countAt(Spot::Wandering) > 0 || !farm.chance(care.wandererChance))
        return;
    QList<Kind> kinds = farm.rules->kinds;
    kinds.removeIf([](const Kind& kind) { return kind.price == 0; });
    // The lower of two rolls, so that the dear species stray less often.
    const Range all{0, static_cast<int>(kinds.size()) - 1};
    const int first = farm.between(all);
    const Kind& kind = kinds[std::min(first, farm.between(all))];
    Animal& stray = farm.animals.emplace_back(newAnimal(farm, kind, {}));
    stray.place = Spot::Wandering;
    stray.until = farm.day + care.wandererDays;
    stray.age = farm.between({0, 1}) * kind.grownAt;
    stray.hunger = farm.rules->work.needWarns;
    stray.mood = care.contentMood;
    farm.note("home", Text::tr("A wanderer is at the gate: %1 (%2).").arg(stray.name, stageOf(farm, stray)));
}

} // namespace petyard::farm
