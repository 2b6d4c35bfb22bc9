#pragma once

#include "farm/Farm.h"

// What the animals of the coop and the barn do by themselves, and what a night does to them.
namespace petyard::farm {

/// Whether that profession is the one for the animal's house.
bool suits(Profession profession, const Animal& animal);
bool hasOwnersProfession(const Farm& farm, const Animal& animal);
/// Sun or wind, outside winter, before the evening.
bool isGrazingTime(const Farm& farm);
/// Days from one product to the next.
int cycleOf(const Farm& farm, const Animal& animal);

/// Goes out, comes in, and eats hay. It rolls no dice, so it can follow every command.
void stir(Farm& farm);
/// A step of grazing, truffle hunting and winter cold.
void stepLivestock(Farm& farm);
/// Settles yesterday's care, and gives today's produce.
void wakeLivestock(Farm& farm, Animal& animal);
void runMachines(Farm& farm);
void reportProduce(Farm& farm);

} // namespace petyard::farm
