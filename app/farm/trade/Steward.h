#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// Friends who spend for the user, within caps.
namespace petyard::farm {

/// What has been spent starts again from nothing.
Outcome appoint(Farm& farm, const Steward& steward);
Outcome dismissSteward(Farm& farm);
/// Each morning at the shift's start: shops, and then trades, collects or goes to market.
void runSteward(Farm& farm);
/// Buys what it can of that many within the allowance, and says so when the allowance falls short.
void buyWithin(Farm& farm, Allowance& allowance, const Hand& buyer, const Good& good, int count);

} // namespace petyard::farm
