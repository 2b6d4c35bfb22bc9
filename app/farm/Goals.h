#pragma once

#include "farm/Farm.h"

// What there is to aim for.
namespace petyard::farm {

struct Progress {
    Goal goal;
    int have = 0;
    bool done = false;
};

/// In their order. The last is a fortune to earn, of which there is always another.
QList<Progress> goalsOf(const Farm& farm);
/// The first that can be worked on now.
Progress nextGoal(const Farm& farm);
/// A goal stays reached. Its reward is owed until the evening.
void noteGoals(Farm& farm);

/// 1 more than the finest grade of a good or a curio, or 0 if the farm has never had it.
int starsOf(const Farm& farm, const QString& id);
/// The way on for a farm that has none of its own. Empty otherwise.
QString hintOf(const Farm& farm);

} // namespace petyard::farm
