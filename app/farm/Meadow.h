#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// The grass, and the hay that it gives.
namespace petyard::farm {

void plantFirstGrass(Farm& farm);
void growGrass(Farm& farm);
/// Takes tufts from a patch. False if the meadow is bare.
bool graze(Farm& farm, int tufts);
int siloRoom(const Farm& farm);
/// Moves what hay the store has into the silo, where a feeder finds it.
void stowHay(Farm& farm);
int fullestPatch(const Farm& farm);

Outcome scythe(Farm& farm, Hand& hand, int patch);
/// With compost if the store has any, and otherwise with bought seed.
Outcome sow(Farm& farm, Hand& hand);

} // namespace petyard::farm
