#pragma once

#include "farm/Farm.h"

// The farm's own outpost, at the far end of the road.
namespace petyard::farm {

/// Refuses what the outpost has no use or no room for.
void checkSupplies(const Farm& farm, const Party& party, const Stock& supplies);
/// A team leaves its supplies, makes up its provisions, and takes home what the keeper has gathered.
void callAtOwnOutpost(Farm& farm, Trip& trip);
/// A night. A keeper who has a meal gathers, and brings the outpost's buyers back twice as fast.
void keepOutpost(Farm& farm);

} // namespace petyard::farm
