#include "farm/Flock.h"

#include "farm/Fitness.h"
#include "farm/Horses.h"
#include "farm/Kit.h"
#include "farm/Labels.h"
#include "farm/Livestock.h"
#include "farm/Naming.h"
#include "farm/Projects.h"
#include "farm/trade/Deals.h"
#include "farm/trade/Outbox.h"
#include "farm/trade/Pedigrees.h"

namespace petyard::farm {
namespace {

bool hasRoom(const Farm& farm, Spot house)
{
    return farm.countAt(house) < farm.spaceIn(house);
}

Outcome moveIn(Farm& farm, Animal& animal, const QString& origin)
{
    const Spot house = farm.kindOf(animal).house;
    if (!hasRoom(farm, house))
        refuse(Text::tr("%1: all %2 places are taken.")
                   .arg(labelOf(house))
                   .arg(house == Spot::Porch ? 1 : farm.spaceIn(house)));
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

/// The supplier looks after a horse that has come back.
void lodge(const Farm& farm, Animal& horse)
{
    horse.health = horse.energy = full;
    horse.hunger = horse.thirst = horse.hurtDays = 0;
    horse.age += farm.isGrown(horse) ? 0 : 1;
}

} // namespace

Animal newAnimal(Farm& farm, const Kind& kind, const QString& name)
{
    Animal animal;
    animal.id = farm.newId(kind.id);
    animal.name = nameFrom(farm, name);
    animal.kind = kind.id;
    animal.mood = farm.rules->care.firstMood;
    // Not by the dice, so that a quote shows the animal that will come.
    const int spread = farm.rules->care.statSpread;
    for (size_t which = 0; which < allStats.size(); ++which) {
        const int offset =
            static_cast<int>(farm.luckOf(-farm.serial, static_cast<quint32>(which)) * (2 * spread + 1)) - spread;
        animal.*allStats.at(which) = std::clamp(kind.stats.at(which) + offset, 1, farm.rules->work.mostStat);
    }
    animal.sinceProduce = kind.cycle;
    return animal;
}

void takeAfter(Farm& farm, Animal& young, const Animal& dam, const Animal& sire)
{
    for (const auto stat : allStats)
        young.*stat = std::clamp((dam.*stat + sire.*stat) / 2 + farm.between({-1, 2}), 1, farm.rules->work.mostStat);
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
    animal.place = animal.isHorse() && animal.health > 0 ? Spot::Supplier : Spot::Gone;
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

void demandUnpromised(const Farm& farm, const Animal& animal)
{
    const auto books = [&animal](const auto& plan) { return plan.party.horse == animal.id; };
    if (!isAtHand(farm, animal))
        refuse(Text::tr("%1 is out with a team, and cannot be sold until home.").arg(animal.name));
    if (offerOfHorse(farm, animal.id) != nullptr)
        refuse(Text::tr("%1 is offered for sale. Withdraw that first.").arg(animal.name));
    if (std::ranges::count(farm.projects, animal.id, &Project::sire) > 0 || farm.projectOf(animal.id) != nullptr ||
        std::ranges::any_of(farm.schedules, books) || std::ranges::any_of(farm.trading.deals, books) ||
        farm.steward.horse == animal.id)
        refuse(Text::tr("%1 is promised to a project or a schedule. Cancel that first.").arg(animal.name));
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
    // One that waits at the gate for a place can be sold, or a poor farm could never free its team.
    demandUnpromised(farm, animal);
    const QString backToSupplier = Text::tr("%1 goes to the supplier, and can be bought again.").arg(animal.name);
    if (animal.isHorse() && farm.isInMarket()) {
        sendOrRefuse(farm, {.ask = Ask::GiveBack, .horses = {papersOf(farm, animal)}});
        return backToSupplier + ' ' + Text::tr("It pays %1 coins once it has the horse.").arg(priceOf(farm, animal));
    }
    earn(farm, priceOf(farm, animal), "animals sold");
    partWith(farm, animal, "sold");
    if (animal.isHorse())
        return backToSupplier;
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
        else if (const Trip* trip = farm.tripOf(animal.id); animal.isOwned() && trip != nullptr && trip->waits)
            animal.fed = animal.watered = true;
        else if (animal.isOwned())
            wakeBody(farm, animal);
        else if (animal.place == Spot::Supplier && !farm.isInMarket())
            lodge(farm, animal);
        if (animal.isOwned() && animal.health == 0)
            partWith(farm, animal, "died");
        else if (animal.isLivestock())
            wakeLivestock(farm, animal);
        else if (animal.isOwned() && animal.isHorse())
            wakeHorse(farm, animal);
        animal.petted = animal.isNew = animal.fed = animal.watered = animal.outside = animal.nursed = animal.treated =
            false;
    }
    farm.bowl = farm.sky() == Sky::Rain;
}

void bearYoung(Farm& farm)
{
    const CareRules& care = farm.rules->care;
    const auto expects = [](const Animal& animal) { return animal.place == Spot::Barn && animal.dueDay > 0; };
    if (!hasRoom(farm, Spot::Barn))
        return;
    if (const auto mother = std::ranges::find_if(farm.animals, expects); mother != farm.animals.end()) {
        if (farm.day < mother->dueDay)
            return;
        mother->dueDay = 0;
        Animal young = newAnimal(farm, farm.kindOf(*mother), {});
        takeAfter(farm, young, *mother, *mother);
        young.friendship = mother->friendship / 2;
        young.isNew = true;
        takeIn(farm, young, Spot::Barn, "barn-born");
        farm.note("heart", Text::tr("%1 was born in the night, to %2.").arg(young.name, mother->name));
        farm.animals.push_back(young);
        return;
    }
    for (Animal& animal : farm.animals) {
        if (animal.place == Spot::Barn && farm.isGrown(animal) && animal.friendship >= care.birthFriendship &&
            animal.sickDays == 0 && farm.chance(care.birthChance)) {
            animal.dueDay = farm.day + care.pregnancyDays;
            return farm.note("heart", Text::tr("%1 expects young in %2. Keep a place free in the barn.")
                                          .arg(animal.name, daysOf(care.pregnancyDays)));
        }
    }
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
