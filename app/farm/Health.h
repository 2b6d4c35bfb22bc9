#pragma once

#include "farm/Outcome.h"
#include "farm/Stock.h"

// Water, illness and diet.
namespace petyard::farm {

/// In the morning. Rain may cloud the well, which clears by itself in a few days.
void cloudWell(Farm& farm);
Outcome clearWell(Farm& farm);
/// A friend's drink at the well. The wise ones boil murky water.
void drinkAtWell(Farm& farm, Hand& hand);

/// An illness stops produce, and is never fatal. Call it before the animal's day is reset.
void wakeHealth(Farm& farm, Animal& animal);
bool canBeNursed(const Farm& farm, const Animal& animal);
Outcome nurse(Farm& farm, Hand& hand, Animal& animal);

/// What the store has of its species' diet, or null. One treat a day.
const Good* treatFor(const Farm& farm, const Animal& animal);
Outcome giveTreat(Farm& farm, Animal& animal, const Good* good);

} // namespace petyard::farm
