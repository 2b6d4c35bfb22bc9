#pragma once

#include "farm/Outcome.h"
#include "farm/Stock.h"

// How animals come to the farm, grow, and leave it.
namespace petyard::farm {

/// One that is in no list yet.
Animal newAnimal(Farm& farm, const Kind& kind, const QString& name);
/// Its stats lie between its parents', or a little above. `sire` may be the dam, where none is known.
void takeAfter(Farm& farm, Animal& young, const Animal& dam, const Animal& sire);
/// Makes it the user's, and books it.
void takeIn(Farm& farm, Animal& animal, Spot place, const QString& origin);
/// It is gone, or back with the supplier, and any breeding or schedule that counted on it ends.
void partWith(Farm& farm, Animal& animal, const QString& reason);
int priceOf(const Farm& farm, const Animal& animal);
/// Mornings that it would live through unfed.
int daysLeftUnfed(const Farm& farm, const Animal& animal);

/// Refuses one that is on the road, or that a project, a schedule, a trade or the steward counts on.
void demandUnpromised(const Farm& farm, const Animal& animal);

Outcome buyAnimal(Farm& farm, const Kind& kind, const QString& name);
Outcome sellAnimal(Farm& farm, Animal& animal);
Outcome choosePet(Farm& farm, const Kind& kind, const QString& name);
Outcome adopt(Farm& farm, Animal& wanderer);
Outcome incubate(Farm& farm, const Item& egg);

/// Once the egg is ready and the coop has room.
void hatch(Farm& farm);
/// Age, hunger and health after a night, for every animal of the user's.
void wakeAnimals(Farm& farm);
/// A well-loved barn animal may come to expect young, if there is room.
void bearYoung(Farm& farm);
void meetWanderers(Farm& farm);

} // namespace petyard::farm
