#pragma once

#include "core/Friend.h"
#include "farm/Farm.h"
#include "farm/Outcome.h"

// Friends on the farm: who is there, what work takes out of them, and how they recover.
namespace petyard::farm {

/// Brings the farm's hands in step with the user's friends. Nothing flows the other way.
void enrol(Farm& farm, const QList<Friend>& friends);
/// Once they are off the road. Their things go into the store, and their animals to the active friend.
void releaseDeleted(Farm& farm);

/// The active friend, or else the successor, if fit for a chore.
Hand& choreHand(Farm& farm);
void spendChore(Farm& farm, Hand& hand, const QString& seenAt);
void gainXp(Farm& farm, Hand& hand);
int levelOf(const Farm& farm, const Hand& hand);
/// Refuses one who is unfit for a job or a project. Gives the lesser warnings.
QStringList demandFitForWork(const Farm& farm, const Hand& hand);
/// An hour of a job or of the road, with the chance of a cold or a strain.
void toil(Farm& farm, Hand& hand);
/// Medicine in a friend's bag is taken at once.
void ail(Farm& farm, Creature& creature, int Creature::*days, const QString& words);
/// Drinks, and eats from the bag or the store, if there is need.
void refresh(Farm& farm, Hand& hand);
void eatMeal(Farm& farm, Hand& hand, Stock& from);
void sleep(Farm& farm, Hand& hand);

Outcome activate(Farm& farm, Hand& hand);
Outcome nameSuccessor(Farm& farm, const Hand& hand);
Outcome takeProfession(Farm& farm, Hand& hand, Profession profession);
Outcome eat(Farm& farm, Hand& hand);
Outcome drink(Farm& farm, Hand& hand);
Outcome cure(Farm& farm, Creature& creature);

} // namespace petyard::farm
