#include "farm/Days.h"

#include "farm/Board.h"
#include "farm/Chores.h"
#include "farm/Construction.h"
#include "farm/Crew.h"
#include "farm/Crops.h"
#include "farm/Demand.h"
#include "farm/Dispatch.h"
#include "farm/Fair.h"
#include "farm/Flock.h"
#include "farm/Goals.h"
#include "farm/Health.h"
#include "farm/Horses.h"
#include "farm/Jobs.h"
#include "farm/Labels.h"
#include "farm/Livestock.h"
#include "farm/Meadow.h"
#include "farm/Outings.h"
#include "farm/OwnOutpost.h"
#include "farm/Projects.h"
#include "farm/Provisions.h"
#include "farm/Riding.h"
#include "farm/Roads.h"
#include "farm/Schedules.h"
#include "farm/Takings.h"
#include "farm/Travel.h"
#include "farm/Workshop.h"
#include "farm/trade/Deals.h"
#include "farm/trade/Neighbours.h"
#include "farm/trade/Outbox.h"
#include "farm/trade/Steward.h"

namespace petyard::farm {
namespace {

void takeStep(Farm& farm)
{
    farm.minute += farm.rules->calendar.step;
    stepHazards(farm);
    stepLivestock(farm);
    stepJobs(farm);
    stepRests(farm);
    stepOutings(farm);
    stepTrips(farm);
    const bool isWorkingHour = isShiftTime(farm) && farm.minute % hour == 0;
    if (isWorkingHour)
        workOnSites(farm);
    settle(farm);
    if (farm.minute == farm.rules->work.shiftStarts)
        runSteward(farm);
    if (isWorkingHour) {
        letNeighboursTrade(farm);
        runSchedules(farm);
        runDeals(farm);
    }
    if (farm.minute % hour == 0)
        noteGoals(farm);
}

void warnOfShortages(Farm& farm)
{
    const int mouths = hayWanted(farm, Spot::Coop) + hayWanted(farm, Spot::Barn);
    const int hay = farm.silo + farm.store.value("hay");
    const bool canGraze = isGrazingTime(farm) && farm.grass[fullestPatch(farm)] > 0;
    if (mouths > 0 && !canGraze)
        farm.note("hay",
                  hay < mouths ? Text::tr("There is no grazing today, and too little hay. The stall sells it.")
                               : Text::tr("There is no grazing today, so the troughs need hay."),
                  hay < mouths);
    if (farm.store.value("feed") < feedPerDay(farm))
        farm.note("feed", Text::tr("The store has too little feed."), true);
    for (const Hand& hand : farm.hands) {
        const bool works = !hand.away && (hand.job != Job::Rest || farm.projectOf(hand.id) != nullptr);
        if (works && hand.sickDays + hand.hurtDays > 0)
            farm.note("medicine", Text::tr("%1 is too poorly to work today. Medicine would help.").arg(hand.name));
        if (works && hand.hunger >= farm.rules->work.needWarns && !farm.store.contains("meal") &&
            !hand.bag.contains("meal"))
            farm.note("meal",
                      Text::tr("%1 is hungry, and the store has no meals. The stall sells them.").arg(hand.name));
    }
    if (farm.coins < wagesPerDay(farm))
        farm.note("coin",
                  Text::tr("Today's wages are %1 coins. Work stops when the purse is empty.").arg(wagesPerDay(farm)),
                  mouths > 0);
    for (const Project& project : farm.projects) {
        if (const QString pause = pauseOf(farm, project); !pause.isEmpty())
            farm.note("book", QString("%1: %2").arg(labelOf(project.aim), Text::tr("Paused. %1").arg(pause)));
    }
    if (storeRoom(farm) <= 0)
        farm.note("satchel", Text::tr("The store is full."), true);
    for (const Trip& trip : farm.trips) {
        if (const QString holdup = holdupOf(farm, trip); !holdup.isEmpty())
            farm.note("waystation", holdup, trip.leg == Leg::Gate || starvedHorse(farm, trip) != nullptr);
    }
}

} // namespace

Farm newFarm(const Rules& rules, quint32 seed)
{
    Farm farm;
    farm.rules = &rules;
    farm.seed = seed;
    farm.dice = static_cast<quint32>(std::ldexp(farm.luckOf(0, 0), 30)) + 1;
    farm.minute = rules.calendar.dawn;
    earn(farm, rules.trade.firstCoins, "savings");
    plantFirstGrass(farm);
    stockSupplier(farm);
    meetNeighbours(farm);
    return farm;
}

void settle(Farm& farm)
{
    std::erase_if(farm.animals, [](const Animal& animal) { return animal.place == Spot::Gone && !animal.isHorse(); });
    std::erase_if(farm.board, [&farm](const Wanted& wanted) { return wanted.due < farm.now(); });
    finishSites(farm);
    stowHay(farm);
    finishBatches(farm);
    hatch(farm);
    stir(farm);
    admitTeams(farm);
    releaseDeleted(farm);
    payDebts(farm);
    settleDeals(farm);
    checkMount(farm);
}

std::optional<int> passMinutes(Farm& farm, int minutes)
{
    const int number = nextNumber(farm);
    while (minutes > 0 && farm.minute < farm.rules->calendar.dusk) {
        takeStep(farm);
        minutes -= farm.rules->calendar.step;
        if (farm.pausesForMarket && nextNumber(farm) != number)
            return minutes;
    }
    return std::nullopt;
}

bool endDay(Farm& farm)
{
    if (passMinutes(farm, farm.dayLength()))
        return false;
    std::erase_if(farm.notes, [&farm](const Note& note) { return note.day < farm.day; });
    closeBooks(farm);
    ++farm.day;
    farm.minute = farm.rules->calendar.dawn;
    farm.water = 0;
    farm.mount.clear();
    recoverDemand(farm);
    keepOutpost(farm);
    countCareDay(farm);
    wakeAnimals(farm);
    for (Hand& hand : farm.hands)
        sleep(farm, hand);
    bearYoung(farm);
    cloudWell(farm);
    growGrass(farm);
    growCrops(farm);
    runMachines(farm);
    reportProduce(farm);
    meetWanderers(farm);
    brewHazard(farm);
    holdFair(farm);
    settle(farm);
    tendBoard(farm);
    wakeNeighbours(farm);
    runSchedules(farm);
    noteGoals(farm);
    warnOfShortages(farm);
    return true;
}

} // namespace petyard::farm
