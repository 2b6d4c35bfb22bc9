#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// Paid work that takes days: learning husbandry, draft training, a horse's rest, and breeding.
namespace petyard::farm {

Outcome learn(Farm& farm, Hand& hand);
Outcome train(Farm& farm, Animal& horse, Hand& trainer);
Outcome rest(Farm& farm, Animal& horse);
Outcome breed(Farm& farm, Animal& first, Animal& second, const QString& foalName);

/// Feed that was not eaten goes back. The fee and the progress are lost.
void endProject(Farm& farm, const QString& id);
/// Empty while it goes forward.
QString pauseOf(const Farm& farm, const Project& project);

/// A working hour of the friend's study or training.
void workOnProject(Farm& farm, Hand& hand);
void stepRests(Farm& farm);
/// Counts yesterday, if both parents were at home and cared for. Call it before the animals wake.
void countCareDay(Farm& farm);

} // namespace petyard::farm
