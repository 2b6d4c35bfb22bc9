#include "farm/PetViews.h"

#include "farm/Chores.h"
#include "farm/Crew.h"
#include "farm/Fitness.h"
#include "farm/Flock.h"
#include "farm/Health.h"
#include "farm/Horses.h"
#include "farm/Jobs.h"
#include "farm/Kit.h"
#include "farm/Labels.h"
#include "farm/Livestock.h"
#include "farm/Projects.h"
#include "farm/trade/Deals.h"

namespace petyard::farm {
namespace {

PetView creatureOf(const Farm& farm, const Creature& creature, const QList<Warning>& warnings)
{
    PetView view{.id = creature.id,
                 .name = creature.name,
                 .health = creature.health,
                 .hunger = creature.hunger,
                 .thirst = creature.thirst,
                 .energy = creature.energy,
                 .mood = creature.mood,
                 .sick = creature.sickDays > 0,
                 .hurt = creature.hurtDays > 0,
                 .strength = creature.strength,
                 .agility = creature.agility,
                 .intellect = creature.intellect};
    for (const auto& [id, piece] : creature.gear.asKeyValueRange()) {
        const Good& good = *withId(farm.rules->goods, id);
        view.gear.append({id, good.name, good.note, piece.works, piece.shown});
    }
    view.spareGear = only(viewsOf(farm, farm.store), [&](const GoodView& spare) {
        return suits(farm, creature, *withId(farm.rules->goods, spare.good)) && !creature.gear.contains(spare.id);
    });
    const QStringList harmless{"busy", "age", "pregnancy", "gear"};
    QStringList cautions;
    for (const Warning& warning : warnings) {
        view.warnings.append({warning.kind, warning.text, warning.stops});
        cautions.append(warning.text);
        if (view.worry.isEmpty() && !harmless.contains(warning.kind))
            view.worry = warning.text;
    }
    view.cautions = cautions.join('\n');
    return view;
}

QString businessOf(const Farm& farm, const QString& id, const QString& otherwise)
{
    if (farm.tripOf(id) != nullptr)
        return labelOf(Spot::Road);
    if (offerOfHorse(farm, id) != nullptr)
        return Text::tr("Offered for sale");
    const Project* project = farm.projectOf(id);
    return project != nullptr ? labelOf(project->aim) : otherwise;
}

PetView handOf(const Farm& farm, const Hand& hand)
{
    const bool isActive = hand.id == farm.active;
    PetView view = creatureOf(farm, hand, warningsOf(farm, hand, Task::Job));
    view.isFriend = view.grown = true;
    view.kind = "friend";
    view.stage = Text::tr("Grown-up");
    view.diet = Text::tr("Meals and water");
    view.place = farm.tripOf(hand.id) != nullptr ? "road" : "farm";
    view.summary = QString("%1 · %2").arg(
        isActive                    ? Text::tr("Active")
        : hand.id == farm.successor ? Text::tr("Successor")
                                    : Text::tr("Reserve"),
        businessOf(farm, hand.id, farm.steward.hand == hand.id ? Text::tr("Steward") : labelOf(hand.job)));
    view.hand = {.active = isActive,
                 .successor = hand.id == farm.successor,
                 .job = nameOf(hand.job),
                 .xp = hand.xp,
                 .level = levelOf(farm, hand),
                 .profession = nameOf(hand.profession),
                 .knowsHusbandry = hand.knowsHorses,
                 .canChooseProfession =
                     hand.profession == Profession::None && levelOf(farm, hand) >= farm.rules->work.professionLevel,
                 .bag = viewsOf(farm, hand.bag),
                 .bagWeight = weightOf(*farm.rules, hand.bag),
                 .bagSpace = bagSpace(farm, hand),
                 .jobNote =
                     hand.job == Job::Rest
                         ? noteOn(hand.job)
                         : noteOn(hand.job) + ' ' + Text::tr("A day's wage is %1 coins.").arg(wageOf(farm, hand.job)),
                 .professionName = labelOf(hand.profession),
                 .professionNote = noteOn(hand.profession)};
    return view;
}

QString workOf(const Farm& farm, const Animal& animal)
{
    const Kind& kind = farm.kindOf(animal);
    if (!farm.isGrown(animal))
        return Text::tr("Grown in %1, if fed").arg(daysOf(kind.grownAt - animal.age));
    if (animal.isHorse() && animal.schooled)
        return animal.trained ? Text::tr("Trained for the road and for riding") : Text::tr("Trained for riding");
    if (animal.isHorse())
        return animal.trained ? Text::tr("Trained for the road") : Text::tr("Untrained");
    if (kind.product.isEmpty())
        return Text::tr("Keeps everyone company");
    return QString("%1 · %2").arg(withId(farm.rules->goods, kind.product)->name, howOften(cycleOf(farm, animal)));
}

HorseView horseOf(const Farm& farm, const Animal& horse)
{
    const Spot home = horse.place == Spot::Paddock ? Spot::Stable : Spot::Paddock;
    HorseView view{
        .mare = horse.mare,
        .trained = horse.trained,
        .schooled = horse.schooled,
        .isRidden = farm.mount == horse.id,
        .otherHome = horse.isStabled() && farm.has(nameOf(home)) ? RowView{nameOf(home), labelOf(home)} : RowView(),
        .dam = horse.dam,
        .sire = horse.sire,
        .pedigree = horse.dam.isEmpty()
                        ? Text::tr("From the supplier")
                        : Text::tr("Foal of %1 and %2").arg(farm.nameWithId(horse.dam), farm.nameWithId(horse.sire)),
        .isTired = horse.energy < full};
    for (const Animal& other : farm.animals) {
        if (!other.isHorse() || !other.isOwned() || other.mare == horse.mare)
            continue;
        // The rule itself is tried, on a copy.
        try {
            Farm trial = farm;
            breed(trial, *withId(trial.animals, horse.id), *withId(trial.animals, other.id), {});
            view.mates.append({other.id, other.name});
        } catch (const Refusal& refusal) {
            view.whyNoMate = refusal.reason;
        }
    }
    if (!view.mates.isEmpty() || !farm.isGrown(horse))
        view.whyNoMate.clear();
    return view;
}

PetView animalOf(const Farm& farm, const Animal& animal)
{
    PetView view = creatureOf(farm, animal, warningsOf(farm, animal, Task::Trip));
    view.kind = animal.kind;
    view.grown = farm.isGrown(animal);
    view.stage = stageOf(farm, animal);
    view.diet = farm.kindOf(animal).diet;
    view.place = nameOf(animal.place);
    view.summary = QString("%1 · %2").arg(view.stage, businessOf(farm, animal.id, workOf(farm, animal)));
    const Good* treat = treatFor(farm, animal);
    view.animal = {.sheet = sheetOf(farm, animal),
                   .age = animal.age,
                   .placeName = labelOf(animal.place),
                   .outside = animal.outside,
                   .origin = animal.origin,
                   .owner = animal.owner,
                   .friendship = animal.friendship,
                   .petted = animal.petted,
                   .fed = animal.fed,
                   .worth = priceOf(farm, animal),
                   .canPet = canBePetted(farm, animal),
                   .produce = canBeHarvested(farm, animal) ? animal.produce : QStringList(),
                   .needsTending = needsTending(farm, animal),
                   .canNurse = canBeNursed(farm, animal),
                   .treat = treat != nullptr ? treat->name : QString(),
                   .canHarvest = canBeHarvested(farm, animal),
                   .isLivestock = animal.isLivestock(),
                   .isForSale = animal.place != Spot::Porch};
    view.isHorse = animal.isHorse();
    if (view.isHorse)
        view.horse = horseOf(farm, animal);
    return view;
}

} // namespace

QList<PetView> petsOf(const Farm& farm)
{
    QList<PetView> pets;
    for (const Hand& hand : farm.hands) {
        if (!hand.away)
            pets.append(handOf(farm, hand));
    }
    for (const Animal& animal : farm.animals) {
        if (animal.isOwned())
            pets.append(animalOf(farm, animal));
    }
    return pets;
}

PetView petOf(const Farm& farm, const QString& id)
{
    const Hand* hand = withId(farm.hands, id);
    return hand != nullptr ? handOf(farm, *hand) : animalOf(farm, *withId(farm.animals, id));
}

QString sheetOf(const Farm& farm, const Animal& animal)
{
    const QString stem = animal.isHorse() ? "horse-" + animal.coat : animal.kind;
    if (!farm.isGrown(animal))
        return stem + "-young";
    return farm.kindOf(animal).yield == Yield::Shorn && animal.produce.isEmpty() ? stem + "-shorn" : stem;
}

} // namespace petyard::farm
