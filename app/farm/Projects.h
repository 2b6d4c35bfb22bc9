#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// Paid work that takes days: study, a horse's courses, its rest, and breeding.
namespace petyard::farm {

/// Husbandry builds on seed selection and joinery, and a paid tutor teaches whichever the farm lacks.
Outcome learn(Farm& farm, Hand& hand, Aim topic);
/// `course` is `Aim::Training` or `Aim::Riding`.
Outcome train(Farm& farm, Animal& horse, Hand& trainer, Aim course);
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
