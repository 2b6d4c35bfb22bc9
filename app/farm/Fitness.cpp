#include "farm/Fitness.h"

#include "farm/Labels.h"
#include "farm/Stock.h"
#include "farm/trade/Deals.h"

namespace petyard::farm {
namespace {

/// Chores are light, so that a farm with one poorly friend still gets fed.
QList<Warning> bodilyWarnings(const Farm& farm, const Creature& creature, Task task)
{
    const WorkRules& work = farm.rules->work;
    const bool isHeavy = task != Task::Chore;
    QList<Warning> warnings;
    if (creature.hunger >= work.needWarns)
        warnings.append(
            {"hunger", Text::tr("%1 is hungry.").arg(creature.name), isHeavy && creature.hunger >= work.needStops});
    if (creature.thirst >= work.needWarns)
        warnings.append(
            {"thirst", Text::tr("%1 is thirsty.").arg(creature.name), isHeavy && creature.thirst >= work.needStops});
    if (creature.sickDays > 0)
        warnings.append({"sickness", Text::tr("%1 is ill.").arg(creature.name), isHeavy});
    if (creature.hurtDays > 0)
        warnings.append({"injury", Text::tr("%1 is hurt.").arg(creature.name), isHeavy});
    return warnings;
}

Warning onTheRoad(const Farm& farm, const Creature& creature)
{
    return {"busy",
            (isAtHand(farm, creature)              ? Text::tr("%1 is with the team that waits at the gate.")
             : farm.tripOf(creature.id) == nullptr ? Text::tr("%1 is on an outing.")
                                                   : Text::tr("%1 is on a trip."))
                .arg(creature.name),
            true};
}

Warning busyWith(const Creature& creature, const Project& project)
{
    return {"busy", Text::tr("%1 is busy: %2.").arg(creature.name, labelOf(project.aim)), true};
}

} // namespace

QList<Warning> warningsOf(const Farm& farm, const Hand& hand, Task task)
{
    const WorkRules& work = farm.rules->work;
    const bool travels = task == Task::Trip || task == Task::Ride;
    QList<Warning> warnings = bodilyWarnings(farm, hand, task);
    if (hand.energy < work.energyWarns) {
        const int least = task == Task::Chore ? work.choreEnergy : work.energyStops;
        warnings.append({"energy", Text::tr("%1 is tired, and needs a night's sleep.").arg(hand.name),
                         travels || hand.energy < least});
    }
    if (travels && !hand.uses("boots"))
        warnings.append({"gear", Text::tr("%1 has no boots, and may fall on a detour.").arg(hand.name)});
    if (task != Task::Chore && !hand.uses("hat") && farm.isWet())
        warnings.append({"gear", Text::tr("%1 has no hat, and may catch a cold.").arg(hand.name)});
    if (weightOf(*farm.rules, hand.bag) > bagSpace(farm, hand))
        warnings.append({"bag", Text::tr("The bag of %1 is overloaded.").arg(hand.name), task != Task::Chore});
    if (hand.away)
        warnings.append({"busy", Text::tr("%1 has gone home.").arg(hand.name), true});
    else if (task == Task::Chore ? !isAtHand(farm, hand) : farm.tripOf(hand.id) != nullptr)
        warnings.append(onTheRoad(farm, hand));
    else if (const Project* project = farm.projectOf(hand.id); project != nullptr && task != Task::Chore)
        warnings.append(busyWith(hand, *project));
    return warnings;
}

QList<Warning> warningsOf(const Farm& farm, const Animal& animal, Task task)
{
    QList<Warning> warnings = bodilyWarnings(farm, animal, task);
    if (animal.health < farm.rules->horses.breedingHealth)
        warnings.append(
            {"sickness", Text::tr("%1 is weak, and needs days of good care.").arg(animal.name), task != Task::Chore});
    if (animal.dueDay > 0)
        warnings.append({"pregnancy", Text::tr("%1 is expecting young.").arg(animal.name)});
    if (!animal.isHorse())
        return warnings;
    if (animal.energy < farm.rules->horses.fitEnergy)
        warnings.append({"energy", Text::tr("%1 is tired, and needs a day of rest.").arg(animal.name), true});
    if (!farm.isGrown(animal))
        warnings.append({"age", Text::tr("%1 is still a foal.").arg(animal.name), true});
    if (task == Task::Ride && !animal.uses("saddle"))
        warnings.append(
            {"gear", Text::tr("%1 needs a saddle to be ridden, or a cart to pull.").arg(animal.name), true});
    if (offerOfHorse(farm, animal.id) != nullptr)
        warnings.append({"busy", Text::tr("%1 is offered for sale. Withdraw that first.").arg(animal.name), true});
    if (animal.place == Spot::Road)
        warnings.append(onTheRoad(farm, animal));
    else if (const Project* project = farm.projectOf(animal.id); project != nullptr && project->aim == Aim::Breeding)
        warnings.append({"pregnancy", Text::tr("%1 is expecting a foal.").arg(animal.name), true});
    else if (project != nullptr)
        warnings.append(busyWith(animal, *project));
    return warnings;
}

QStringList demand(const QList<Warning>& warnings)
{
    QStringList stopping;
    QStringList others;
    for (const Warning& warning : warnings)
        (warning.stops ? stopping : others).append(warning.text);
    if (!stopping.isEmpty())
        refuse(stopping.join(' '));
    return others;
}

int bagSpace(const Farm& farm, const Hand& hand)
{
    return farm.rules->work.bagSpace + hand.strength + (hand.uses("satchel") ? farm.rules->work.satchelSpace : 0);
}

bool isAtHand(const Farm& farm, const Creature& creature)
{
    const Trip* trip = farm.tripOf(creature.id);
    const Project* project = farm.projectOf(creature.id);
    return trip != nullptr ? trip->leg == Leg::Gate : project == nullptr || !project->isOuting();
}

void demandAtHand(const Farm& farm, const Creature& creature)
{
    if (!isAtHand(farm, creature))
        demand({onTheRoad(farm, creature)});
}

} // namespace petyard::farm
