#pragma once

#include "farm/Outcome.h"
#include "farm/Stock.h"

// The machines that make mayonnaise, cheese and cloth. A piece keeps its size and grade.
namespace petyard::farm {

bool isMachine(const Rules& rules, const QString& building);
/// What it would be loaded with now: the dearest that the store has, or only of `good`.
Stock batchFor(const Farm& farm, const Building& machine, const Good* good = nullptr);
Outcome loadMachine(Farm& farm, const Building& machine, const Good* good);
/// Into the store, as soon as it fits. It rolls no dice.
void finishBatches(Farm& farm);

} // namespace petyard::farm
