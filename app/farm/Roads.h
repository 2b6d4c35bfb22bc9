#pragma once

#include "farm/Farm.h"

namespace petyard::farm {

int roadMinutes(const Rules& rules, Stop from, Stop to);
/// What closes that road now, or null.
const Hazard* hazardOn(const Farm& farm, Stop from, Stop to);

enum class Closures { Heeded, Ignored };

/// The quickest way, with both its ends. Empty if every way is closed.
QList<Stop> routeOf(const Farm& farm, Stop from, Stop to, Closures closures = Closures::Heeded);
/// Each road ends on a step of the clock.
int minutesAlong(const Rules& rules, const QList<Stop>& route, double speed);

/// Perhaps sets a fire or a flood for later in the day.
void brewHazard(Farm& farm);
void stepHazards(Farm& farm);

} // namespace petyard::farm
