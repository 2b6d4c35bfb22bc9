#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// The herd at home: its places, feed and water.
namespace petyard::farm {

void stockSupplier(Farm& farm);

/// New commitments need a friend who knows horses. What was accepted goes on without one.
bool hasHusbandry(const Farm& farm);
void demandHusbandry(const Farm& farm);

/// With those of a home that is still being built.
int horsePlaces(const Farm& farm);
int unbornFoals(const Farm& farm);
/// By horses at home, on the road, ordered and unborn.
int placesTaken(const Farm& farm);
void demandPlaces(const Farm& farm, int count);
/// Where a horse could move in now.
std::optional<Spot> freeHome(const Farm& farm);

int rationOf(const Farm& farm, const Animal& horse);
int feedPerDay(const Farm& farm);
/// What the well has left for horses today. Friends who work drink first.
int waterLeft(const Farm& farm);
bool needsTending(const Farm& farm, const Animal& horse);
/// Gives what there is of feed and water. False if there is nothing that it lacks.
bool giveRations(Farm& farm, Animal& horse);
Outcome tend(Farm& farm, Animal& horse);
void wakeHorse(Farm& farm, Animal& horse);

} // namespace petyard::farm
