#pragma once

#include "farm/Stock.h"

// Buyers want only so much of each good, and want it again after some days.
namespace petyard::farm {

/// The stall is `Stop::Home`. Loads that are on their way there count as bought.
Appetite appetiteOf(const Farm& farm, Stop buyer);
/// The share of the full price that the next piece fetches.
double keennessFor(const Appetite& appetite, const QString& good);
/// Each piece lowers the price of the next, and the finest go first. `priceOf` is for one regular piece.
int proceedsOf(const Rules& rules, const Stock& goods, Appetite appetite,
               const std::function<double(const Good&)>& priceOf);
void sate(Farm& farm, Stop buyer, const Stock& goods);
void recoverDemand(Farm& farm);

} // namespace petyard::farm
