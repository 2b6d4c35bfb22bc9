#pragma once

#include "farm/Outcome.h"
#include "farm/Stock.h"

// The fair near the end of each season, with one entry from the farm.
namespace petyard::farm {

bool isFairDay(const Farm& farm);
/// This season's, or null.
const FairEntry* entryOf(const Farm& farm);
/// What this season's judges like best.
QString themeOf(const Farm& farm);
int scoreOf(const Farm& farm, const Animal& animal);
int scoreOf(const Farm& farm, const Item& item);
int firstPrizes(const Farm& farm);
QString resultOf(const FairEntry& entry);

Outcome enterAnimal(Farm& farm, const Animal& animal);
/// The judges keep the piece.
Outcome enterProduce(Farm& farm, const Item& item);
/// In the morning: judges yesterday's entry, and announces a fair.
void holdFair(Farm& farm);

} // namespace petyard::farm
