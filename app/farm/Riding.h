#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// Horses about the farm.
namespace petyard::farm {

/// The active friend rides it about the farm until night, and chores take less out of them.
Outcome mount(Farm& farm, const Animal& horse);
Outcome dismount(Farm& farm);
/// Ends a ride once the horse or its rider is wanted elsewhere.
void checkMount(Farm& farm);
Outcome moveHorse(Farm& farm, Animal& horse, Spot home);

} // namespace petyard::farm
