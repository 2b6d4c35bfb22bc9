#include "farm/Chores.h"
#include "farm/Crew.h"
#include "farm/Fitness.h"
#include "farm/Flock.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/Livestock.h"
#include "farm/Views.h"

namespace petyard::farm {
namespace {

QJsonObject creatureOf(const Farm& farm, const Creature& creature, const QList<Warning>& warnings, QJsonObject row)
{
    QJsonArray gear;
    for (const auto& [id, piece] : creature.gear.asKeyValueRange()) {
        const Good& good = *withId(farm.rules->goods, id);
        gear.append(QJsonObject{{"id", id},
                                {"name", good.name},
                                {"summary", good.note},
                                {"effect", piece.works},
                                {"display", piece.shown}});
    }
    QJsonArray cautions;
    for (const Warning& warning : warnings)
        cautions.append(QJsonObject{{"kind", warning.kind}, {"summary", warning.text}, {"stops", warning.stops}});
    const QJsonObject shared{{"id", creature.id},
                             {"name", creature.name},
                             {"health", creature.health},
                             {"hunger", creature.hunger},
                             {"thirst", creature.thirst},
                             {"energy", creature.energy},
                             {"mood", creature.mood},
                             {"sick", creature.sickDays > 0},
                             {"hurt", creature.hurtDays > 0},
                             {"strength", creature.strength},
                             {"agility", creature.agility},
                             {"intellect", creature.intellect},
                             {"gear", gear},
                             {"warnings", cautions}};
    for (const QString& key : shared.keys())
        row[key] = shared[key];
    return row;
}

QString businessOf(const Farm& farm, const QString& id, const QString& otherwise)
{
    if (farm.tripOf(id) != nullptr)
        return labelOf(Spot::Road);
    const Project* project = farm.projectOf(id);
    return project != nullptr ? labelOf(project->aim) : otherwise;
}

QJsonObject handOf(const Farm& farm, const Hand& hand)
{
    const bool isActive = hand.id == farm.active;
    return creatureOf(farm, hand, warningsOf(farm, hand, Task::Job),
                      {{"kind", "friend"},
                       {"grown", true},
                       {"stage", Text::tr("Grown-up")},
                       {"diet", Text::tr("Meals and water")},
                       {"active", isActive},
                       {"job", nameOf(hand.job)},
                       {"place", farm.tripOf(hand.id) != nullptr ? "road" : "farm"},
                       {"summary", QString("%1 · %2").arg(isActive ? Text::tr("Active") : Text::tr("Reserve"),
                                                          businessOf(farm, hand.id, labelOf(hand.job)))},
                       {"xp", hand.xp},
                       {"level", levelOf(farm, hand)},
                       {"profession", nameOf(hand.profession)},
                       {"knowsHusbandry", hand.knowsHorses},
                       {"canChooseProfession",
                        hand.profession == Profession::None && levelOf(farm, hand) >= farm.rules->work.professionLevel},
                       {"bag", rowsOf(*farm.rules, hand.bag)},
                       {"bagWeight", weightOf(*farm.rules, hand.bag)},
                       {"bagSpace", bagSpace(farm, hand)}});
}

QString workOf(const Farm& farm, const Animal& animal)
{
    const Kind& kind = farm.kindOf(animal);
    if (!farm.isGrown(animal))
        return Text::tr("Grown in %1, if fed").arg(daysOf(kind.grownAt - animal.age));
    if (animal.isHorse())
        return animal.trained ? Text::tr("Trained for the road") : Text::tr("Untrained");
    if (kind.product.isEmpty())
        return Text::tr("Keeps everyone company");
    return QString("%1 · %2").arg(withId(farm.rules->goods, kind.product)->name, howOften(cycleOf(farm, animal)));
}

QJsonObject animalOf(const Farm& farm, const Animal& animal)
{
    const auto idOrNull = [](const QString& id) { return id.isEmpty() ? QJsonValue() : QJsonValue(id); };
    QJsonObject row = creatureOf(
        farm, animal, warningsOf(farm, animal, Task::Trip),
        {{"kind", animal.kind},
         {"sheet", sheetOf(farm, animal)},
         {"age", animal.age},
         {"grown", farm.isGrown(animal)},
         {"stage", stageOf(farm, animal)},
         {"diet", farm.kindOf(animal).diet},
         {"place", nameOf(animal.place)},
         {"placeName", labelOf(animal.place)},
         {"outside", animal.outside},
         {"origin", animal.origin},
         {"owner", idOrNull(animal.owner)},
         {"summary", QString("%1 · %2").arg(stageOf(farm, animal), businessOf(farm, animal.id, workOf(farm, animal)))},
         {"friendship", animal.friendship},
         {"petted", animal.petted},
         {"fed", animal.fed},
         {"worth", priceOf(farm, animal)},
         {"canPet", canBePetted(farm, animal)},
         {"produce", QJsonArray::fromStringList(canBeHarvested(farm, animal) ? animal.produce : QStringList())},
         {"needsTending", needsTending(farm, animal)}});
    if (animal.isHorse()) {
        row["mare"] = animal.mare;
        row["trained"] = animal.trained;
        row["dam"] = idOrNull(animal.dam);
        row["sire"] = idOrNull(animal.sire);
        row["pedigree"] =
            animal.dam.isEmpty()
                ? Text::tr("From the supplier")
                : Text::tr("Foal of %1 and %2").arg(farm.nameWithId(animal.dam), farm.nameWithId(animal.sire));
    }
    return row;
}

} // namespace

QJsonArray petsOf(const Farm& farm)
{
    QJsonArray pets;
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

QJsonObject petOf(const Farm& farm, const QString& id)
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
