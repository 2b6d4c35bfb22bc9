#pragma once

#include "farm/Outcome.h"
#include "farm/Stock.h"

// Crops, which take their patches from the grass at the front of the meadow.
namespace petyard::farm {

/// The patches in which a crop could be planted now.
QList<int> freeBeds(const Farm& farm);
const Bed* bedAt(const Farm& farm, int patch);
bool isRipe(const Farm& farm, const Bed& bed);
bool wantsWater(const Farm& farm, const Bed& bed);
/// How many pieces a bed gives.
int cropOf(const Farm& farm, const Good& crop);
/// What the pasture gives, beside what the beds that it takes could.
QString pastureAgainstCrops(const Farm& farm);

Outcome plant(Farm& farm, const Good& crop, int patch);
/// All the beds.
Outcome waterBeds(Farm& farm);
Outcome reap(Farm& farm, Hand& hand, int patch);
/// A night. A crop that had no water only waits, and one that outlasts its season still ripens.
void growCrops(Farm& farm);

} // namespace petyard::farm
