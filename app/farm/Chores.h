#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// What a friend does for an animal: the active one when the user asks, and carers and grooms by themselves.
// The caller charges the energy, by the chore or by the hour.
namespace petyard::farm {

bool canBePetted(const Farm& farm, const Animal& animal);
Outcome pet(Farm& farm, Hand& hand, Animal& animal);
bool canBeHarvested(const Farm& farm, const Animal& animal);
Outcome harvest(Farm& farm, Hand& hand, Animal& animal);
/// Picks up a truffle. Its grade goes by the one who does.
Outcome gather(Farm& farm, Hand& hand, int patch);

/// One hay for each animal of the house that has yet to eat, less what lies there.
int hayWanted(const Farm& farm, Spot house);
Outcome fillTrough(Farm& farm, Spot house);
Outcome fillBowl(Farm& farm);
Outcome setDoor(Farm& farm, Spot house, bool open);

} // namespace petyard::farm
