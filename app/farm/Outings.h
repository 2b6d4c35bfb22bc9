#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// The active friend's outings.
namespace petyard::farm {

/// Exploring, scouting or an errand. The cat or the dog goes along, and its stats help.
Outcome goOut(Farm& farm, Hand& hand, Aim aim);
int minutesOut(const Farm& farm, const Hand& hand, Aim aim);
void stepOutings(Farm& farm);

} // namespace petyard::farm
