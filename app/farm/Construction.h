#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// Putting buildings up, and selling them back.
namespace petyard::farm {

Outcome build(Farm& farm, const Building& building);
/// Also a site or a cart. Whatever lives or lies there moves, or it stays.
Outcome demolish(Farm& farm, const Building& building);
Outcome lendCart(Farm& farm, bool lends);

/// What a friend adds in an hour.
int handiworkOf(const Farm& farm, const Hand& hand);
void addWork(Farm& farm, Site& site, int work);
Outcome hammer(Farm& farm, Hand& hand, Site& site);
/// By the carpenter alone.
int workingHoursLeft(const Farm& farm, const Site& site);
/// The carpenter's hour, on each site. That is part of the price, so no site stalls.
void workOnSites(Farm& farm);
void finishSites(Farm& farm);

} // namespace petyard::farm
