#include "farm/Schedules.h"

#include "farm/Demand.h"
#include "farm/Dispatch.h"
#include "farm/Jobs.h"
#include "farm/Labels.h"
#include "farm/Projects.h"
#include "farm/Stall.h"

namespace petyard::farm {
namespace {

Outcome sendRound(Farm& farm, Schedule& schedule)
{
    // Its prices are fixed, but not what the buyer has had lately.
    if (schedule.terms.appetite.depth > 0)
        schedule.terms.appetite = appetiteOf(farm, schedule.party.destination);
    Outcome outcome =
        sendGoods(farm, schedule.party, schedule.terms, schedule.goods, schedule.spareFeed, schedule.supplies);
    --schedule.roundsLeft;
    schedule.nextDay = farm.day + schedule.everyDays;
    schedule.waitsFor.clear();
    return outcome;
}

} // namespace

void keepUp(Farm& farm, const Party& party)
{
    Animal* horse = withId(farm.animals, party.horse);
    if (horse != nullptr && horse->isStabled() && horse->energy < farm.rules->horses.fitEnergy &&
        farm.projectOf(horse->id) == nullptr && farm.store.value("feed") >= farm.rules->horses.restFeed)
        farm.note("heart", rest(farm, *horse).message);
    Cart* cart = withId(farm.carts, party.cart);
    if (cart != nullptr && farm.tripOf(cart->id) == nullptr && cart->wear >= farm.rules->travel.cartWornAt &&
        farm.coins >= repairPrice(farm, *cart))
        farm.note("hammer", repair(farm, *cart).message);
}

Outcome startSchedule(Farm& farm, Schedule schedule)
{
    Outcome outcome = sendRound(farm, schedule);
    if (schedule.roundsLeft == 0)
        return outcome;
    schedule.id = farm.newId("schedule");
    farm.schedules.push_back(schedule);
    outcome.terms +=
        Text::tr("More rounds at these prices: %1, %2.").arg(schedule.roundsLeft).arg(howOften(schedule.everyDays));
    if (schedule.upkeep && !(schedule.party.cart + schedule.party.horse).isEmpty())
        outcome.terms += Text::tr("Between rounds the horse is rested and the cart repaired, at the usual cost.");
    outcome.details["schedule"] = schedule.id;
    return outcome;
}

void runSchedules(Farm& farm)
{
    for (size_t index = 0; index < farm.schedules.size(); ++index) {
        const Party party = farm.schedules[index].party;
        // Only a premium is worth setting off at dawn for.
        if (!isShiftTime(farm) && farm.schedules[index].terms.appetite.earlyPays <= 1)
            continue;
        if (farm.schedules[index].upkeep)
            keepUp(farm, party);
        // A team that is still on its last round is no news.
        if (farm.day < farm.schedules[index].nextDay || farm.tripOf(party.team.value(0)) != nullptr)
            continue;
        try {
            Farm attempt = farm;
            attempt.note("market", sendRound(attempt, attempt.schedules[index]).message);
            farm = attempt;
        } catch (const Refusal& refusal) {
            if (std::exchange(farm.schedules[index].waitsFor, refusal.reason) != refusal.reason)
                farm.note("market", Text::tr("A scheduled trip waits. %1").arg(refusal.reason));
        }
    }
    std::erase_if(farm.schedules, [](const Schedule& schedule) { return schedule.roundsLeft == 0; });
}

} // namespace petyard::farm
