#include "farm/Jobs.h"

#include "farm/Chores.h"
#include "farm/Construction.h"
#include "farm/Crew.h"
#include "farm/Crops.h"
#include "farm/Fitness.h"
#include "farm/Health.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/Livestock.h"
#include "farm/Meadow.h"
#include "farm/Projects.h"
#include "farm/Stock.h"
#include "farm/trade/Steward.h"

namespace petyard::farm {
namespace {

/// Does the next thing that wants doing, and names where. Empty if there is none.
QString careForOne(Farm& farm, Hand& hand)
{
    if (farm.murkyDays > 0) {
        clearWell(farm);
        return "well";
    }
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
        if (harvests || canBePetted(farm, animal) || canBeNursed(farm, animal)) {
            (harvests ? harvest : canBePetted(farm, animal) ? pet : nurse)(farm, hand, animal);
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

QString gardenOne(Farm& farm, Hand& hand)
{
    for (const Bed& bed : std::vector(farm.beds)) {
        const Good& crop = farm.good(bed.crop);
        if (wantsWater(farm, bed))
            waterBeds(farm);
        else if (isRipe(farm, bed) && fitsInStore(farm, crop.id, cropOf(farm, crop)))
            reap(farm, hand, bed.patch);
        else
            continue;
        return QString("grass-%1").arg(bed.patch);
    }
    return {};
}

void makeRound(Farm& farm, Hand& hand)
{
    const int xp = hand.xp;
    if (hand.job == Job::Groom && farm.minute == farm.rules->work.shiftStarts + farm.rules->calendar.step)
        buyWithin(farm, farm.groomCoins, hand, farm.good("feed"), feedPerDay(farm) - farm.store.value("feed"));
    const QString where = hand.job == Job::Carer   ? careForOne(farm, hand)
                          : hand.job == Job::Groom ? groomOne(farm)
                                                   : gardenOne(farm, hand);
    hand.xp = xp + (hand.xp - xp) / farm.rules->work.jobXpShare;
    if (!where.isEmpty())
        hand.seenAt = where;
}

/// Nobody is paid to wait for a site, or to train past their best.
bool hasWork(const Farm& farm, const Hand& hand)
{
    if (hand.job >= Job::Strength)
        return hand.*allStats.at(static_cast<size_t>(hand.job) - static_cast<size_t>(Job::Strength)) <
               farm.rules->work.mostStat;
    return hand.job != Job::Builder || !farm.sites.empty();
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
    else if (hand.job == Job::Grower && farm.has("pasture") && farm.store.value("feed") < work.enoughFeed &&
             fitsInStore(farm, "feed", grown))
        gain(farm, "feed", grown, "grown");
    else if (hand.job == Job::Builder)
        addWork(farm, farm.sites.front(), handiworkOf(farm, hand));
    else if (hand.job >= Job::Strength)
        practise(farm, hand, hand.*allStats.at(static_cast<size_t>(hand.job) - static_cast<size_t>(Job::Strength)));
    pay(farm, work.wages.value(nameOf(hand.job)), "wages");
    add(farm.counts, "hours worked", 1);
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
    if (job == Job::Grower && !farm.hasOrBuilds("pasture"))
        refuse(Text::tr("The farm has no pasture."));
    QStringList holders;
    for (Hand& other : farm.hands) {
        if (job == Job::Rest || other.job != job || &other == &hand)
            continue;
        if (other.away)
            other.job = Job::Rest;
        else
            holders.append(other.name);
    }
    if (job != Job::Rest && hand.job != job && holders.size() >= placesFor(farm, job))
        refuse(Text::tr("That job has no place left: %1.").arg(holders.join(", ")));
    if (std::exchange(hand.job, job) != job)
        hand.practice = 0;
    if (job != Job::Rest && farm.steward.hand == hand.id)
        farm.steward = {};
    hand.seenAt.clear();
    Outcome outcome(QString("%1: %2").arg(hand.name, noteOn(job)), warnings);
    if (job != Job::Rest)
        outcome.terms.append(Text::tr("A day's wage is %1 coins.").arg(wageOf(farm, job)));
    return outcome;
}

int placesFor(const Farm& farm, Job job)
{
    return farm.rules->work.places.value(nameOf(job));
}

int wageOf(const Farm& farm, Job job)
{
    return farm.rules->work.wages.value(nameOf(job)) * farm.rules->work.shiftHours;
}

int wagesPerDay(const Farm& farm)
{
    int wages = 0;
    for (const Hand& hand : farm.hands)
        wages += !hand.away && hasWork(farm, hand) && farm.projectOf(hand.id) == nullptr ? wageOf(farm, hand.job) : 0;
    return wages;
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
        const bool hasRounds = hand.job == Job::Carer || hand.job == Job::Groom || hand.job == Job::Gardener;
        if (hand.away || (hand.job == Job::Rest && !hasProject) || (!isOnTheHour && !hasRounds) ||
            farm.tripOf(hand.id) != nullptr || !isAtHand(farm, hand))
            continue;
        refresh(farm, hand);
        if (hasProject && isOnTheHour)
            workOnProject(farm, hand);
        if (hasProject || !isFit(farm, hand, Task::Job) || !hasWork(farm, hand) ||
            farm.coins < farm.rules->work.wages.value(nameOf(hand.job)))
            continue;
        if (hasRounds)
            makeRound(farm, hand);
        if (isOnTheHour)
            finishHour(farm, hand);
    }
}

} // namespace petyard::farm
