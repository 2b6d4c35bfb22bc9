#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

namespace petyard::farm {

Outcome assign(Farm& farm, Hand& hand, Job job);
int placesFor(const Farm& farm, Job job);
/// For a whole shift.
int wageOf(const Farm& farm, Job job);
int wagesPerDay(const Farm& farm);
bool isShiftTime(const Farm& farm);
/// The step of the shift that has just passed.
void stepJobs(Farm& farm);

} // namespace petyard::farm
