#include "farm/Jobs.h"

#include "farm/Chores.h"
#include "farm/Crew.h"
#include "farm/Fitness.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/Livestock.h"
#include "farm/Meadow.h"
#include "farm/Projects.h"
#include "farm/Stock.h"

namespace petyard::farm {
namespace {

/// Does the next thing that wants doing, and names where. Empty if there is none.
QString careForOne(Farm& farm, Hand& hand)
{
    for (const Spot house : {Spot::Coop, Spot::Barn}) {
        if (farm.countAt(house) > 0 && !farm.house(house).open && isGrazingTime(farm)) {
            setDoor(farm, house, true);
            return nameOf(house);
        }
        if (hayWanted(farm, house) > 0 && farm.silo + farm.store.value("hay") > 0) {
            fillTrough(farm, house);
            return nameOf(house);
        }
    }
    for (Animal& animal : farm.animals) {
        const bool harvests = canBeHarvested(farm, animal) && fitsInStore(farm, animal.produce.first());
        if (harvests || canBePetted(farm, animal)) {
            (harvests ? harvest : pet)(farm, hand, animal);
            return animal.id;
        }
    }
    if (!farm.finds.isEmpty() && fitsInStore(farm, "truffle")) {
        const int patch = farm.finds.first();
        gather(farm, hand, patch);
        return QString("grass-%1").arg(patch);
    }
    if (!farm.bowl && farm.countAt(Spot::Porch) > 0) {
        fillBowl(farm);
        return "bowl";
    }
    return {};
}

QString groomOne(Farm& farm)
{
    for (Animal& horse : farm.animals) {
        if (needsTending(farm, horse) && giveRations(farm, horse))
            return horse.id;
    }
    return {};
}

void practise(Farm& farm, Hand& hand, int& stat)
{
    const WorkRules& work = farm.rules->work;
    if (stat < work.mostStat && ++hand.practice >= work.hoursPerStat) {
        hand.practice = 0;
        ++stat;
    }
}

void finishHour(Farm& farm, Hand& hand)
{
    const WorkRules& work = farm.rules->work;
    const int grown = farm.rules->horses.pastureFeedPerHour;
    const auto patches = farm.grass.size() - farm.grass.count(0);
    if (hand.job == Job::Forager && farm.store.value("meal") < work.enoughMeals &&
        farm.chance(work.forageChance + work.foragePerAgility * hand.agility) && fitsInStore(farm, "meal"))
        gain(farm, "meal", 1, "foraged");
    else if (hand.job == Job::Mower && patches > farm.rules->grass.mowerLeaves && siloRoom(farm) > 0)
        scythe(farm, hand, fullestPatch(farm));
    else if (hand.job == Job::Grower && farm.store.value("feed") < work.enoughFeed && fitsInStore(farm, "feed", grown))
        gain(farm, "feed", grown, "grown");
    else if (hand.job >= Job::Strength)
        practise(farm, hand,
                 *std::array{&hand.strength, &hand.agility, &hand.intellect}.at(static_cast<size_t>(hand.job) -
                                                                                static_cast<size_t>(Job::Strength)));
    toil(farm, hand);
}

} // namespace

Outcome assign(Farm& farm, Hand& hand, Job job)
{
    QStringList warnings;
    // A forager finds their own meals.
    if (job != Job::Rest)
        warnings = job == Job::Forager ? demand(warningsOf(farm, hand, Task::Job)) : demandFitForWork(farm, hand);
    if (job == Job::Mower && !farm.has("silo"))
        refuse(Text::tr("Hay needs a silo. Build one before you cut the grass."));
    if (job == Job::Groom && horsePlaces(farm) == 0)
        refuse(Text::tr("Horses need a paddock or a stable."));
    if (job == Job::Grower && !farm.has("pasture"))
        refuse(Text::tr("The farm has no pasture."));
    for (Hand& other : farm.hands) {
        if (job != Job::Grower || other.job != job || &other == &hand)
            continue;
        if (!other.away)
            refuse(Text::tr("%1 works the pasture, and it needs only one.").arg(other.name));
        other.job = Job::Rest;
    }
    if (std::exchange(hand.job, job) != job)
        hand.practice = 0;
    hand.seenAt.clear();
    return {QString("%1: %2").arg(hand.name, noteOn(job)), warnings};
}

bool isShiftTime(const Farm& farm)
{
    const WorkRules& work = farm.rules->work;
    return farm.minute > work.shiftStarts && farm.minute <= work.shiftStarts + work.shiftHours * hour;
}

void stepJobs(Farm& farm)
{
    if (!isShiftTime(farm))
        return;
    const bool isOnTheHour = farm.minute % hour == 0;
    for (Hand& hand : farm.hands) {
        const bool hasProject = farm.projectOf(hand.id) != nullptr;
        const bool hasRounds = hand.job == Job::Carer || hand.job == Job::Groom;
        if (hand.away || (hand.job == Job::Rest && !hasProject) || (!isOnTheHour && !hasRounds) ||
            farm.tripOf(hand.id) != nullptr)
            continue;
        refresh(farm, hand);
        if (hasProject && isOnTheHour)
            workOnProject(farm, hand);
        if (hasProject || !isFit(farm, hand, Task::Job))
            continue;
        if (hasRounds) {
            if (const QString where = hand.job == Job::Carer ? careForOne(farm, hand) : groomOne(farm);
                !where.isEmpty())
                hand.seenAt = where;
        }
        if (isOnTheHour)
            finishHour(farm, hand);
    }
}

} // namespace petyard::farm
