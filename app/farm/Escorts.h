#pragma once

#include "farm/Farm.h"

// Foxes and crows, who cost cargo and harm nobody, and those who keep them off.
namespace petyard::farm {

/// The team, and an escort who is a friend. They eat, and tire.
QStringList walkersOf(const Farm& farm, const Party& party);
/// Half-way along a road. Whether anything lies in wait there is fixed by the day of leaving, so no pace avoids it.
void passAmbush(Farm& farm, Trip& trip);

} // namespace petyard::farm
