#include "farm/Record.h"

#include "farm/Audit.h"
#include "farm/trade/Neighbours.h"
#include "farm/trade/TradeJson.h"

namespace petyard::farm {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hand, id, name, health, hunger, thirst, energy, mood, sickDays, hurtDays, strength,
                                   agility, intellect, gear, away, deleted, job, practice, xp, profession, knowsHorses,
                                   bag, seenAt)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(House, open, trough)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Cart, id, wear, lent)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Project, id, aim, hand, horse, sire, foalName, done, needed, feed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Appetite, depth, glut, spoils, earlyBy, earlyPays)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Terms, speed, load, mealMinutes, feedMinutes, prices, appetite)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Party, team, cart, horse, destination, escort)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Trip, id, party, terms, wanted, fetched, cargo, coins, leg, from, to, walked,
                                   assisted, detouring, minutes, horseMinutes, relief, reliefAt, purpose, crate, offer,
                                   round, places, waits, leftOn, apart)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Schedule, id, party, terms, goods, spareFeed, roundsLeft, everyDays, nextDay,
                                   waitsFor, upkeep, supplies)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hazard, peril, from, to, starts, ends)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Site, id, done, needed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Bed, patch, crop, grown, watered)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Batch, id, goods, readyOn)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Wanted, id, asker, good, count, reward, stop, due)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(FairEntry, name, day, score, place)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Note, number, day, minute, text, icon, urgent)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Deal, id, party, terms, nextDay, waitsFor)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Neighbour, id, goods, horses, wants)
// An upgraded farm has these three empty.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Trading, home, neighbours, market, me, cutOff, former, answered, outbox,
                                                seen, deals, owes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Allowance, allowed, spent)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Steward, hand, sells, keeps, coins, feed, horse, waitsFor)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(State, seed, dice, serial, day, minute, coins, store, silo, water, bowl, coop, barn,
                                   grass, finds, built, incubating, hatchesAt, active, hands, animals, carts, projects,
                                   trips, schedules, hazards, ledger, notes, lastNote, marks, counts, owed, takings,
                                   lastTakings, gluts, sites, beds, batches, board, fairs, collection, topics,
                                   successor, mount, murkyDays, scoutedUntil, trading, steward, groomCoins, outpost)

QString toRecord(const State& state)
{
    return QString::fromStdString(nlohmann::json(state).dump());
}

Result<Farm> fromRecord(const QString& record, const Rules& rules)
{
    try {
        Farm farm{nlohmann::json::parse(record.toStdString()).get<State>(), &rules};
        if (const QString fault = audit(farm); !fault.isEmpty())
            throw std::runtime_error(fault.toStdString());
        meetNeighbours(farm);
        return farm;
    } catch (const std::exception& cause) {
        return Error{Text::tr("The farm's record is damaged (%1). It was left untouched; a backup can bring it back.")
                         .arg(shortened(singleLine(cause.what()), 120))};
    }
}

} // namespace petyard::farm
