#pragma once

#include "farm/Farm.h"

// What the road takes out of a team. It goes by time, so waiting eats as much as walking.
namespace petyard::farm {

/// Meals and feed that the team lacks for that much longer.
Stock shortfallOf(const Farm& farm, const Trip& trip, int minutes);
bool hasFeedFor(const Trip& trip, int minutes);
/// One that cannot walk until it has eaten, or null.
const Animal* starvedHorse(const Farm& farm, const Trip& trip);

/// One step.
void consume(Farm& farm, Trip& trip, bool moves);
void receiveRelief(Farm& farm, Trip& trip);

} // namespace petyard::farm
