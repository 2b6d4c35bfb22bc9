#pragma once

#include "farm/Farm.h"

// Farm time. It passes only here, in steps of ten minutes, and skipping ahead takes the same steps.
namespace petyard::farm {

Farm newFarm(const Rules& rules, quint32 seed);

/// What follows at once from a change: animals answer a door, an egg finds room, a team unloads.
void settle(Farm& farm);
/// Stops at dusk, so that a farm left running waits for the user.
/// Gives the minutes that are left if it has paused for the market.
std::optional<int> passMinutes(Farm& farm, int minutes);
/// The rest of the day, the night, and the morning's report. False if it has paused for the market first.
bool endDay(Farm& farm);

} // namespace petyard::farm
