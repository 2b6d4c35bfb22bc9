#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

namespace petyard::farm {

/// Sends the first round now, and keeps the terms for the others.
Outcome startSchedule(Farm& farm, Schedule schedule);
/// A round that is not ready waits, and spends nothing.
void runSchedules(Farm& farm);
/// Rests the horse and repairs the cart, if the next round would be refused without. What cannot be paid for waits.
void keepUp(Farm& farm, const Party& party);

} // namespace petyard::farm
