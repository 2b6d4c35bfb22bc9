#pragma once

#include "farm/Farm.h"

namespace petyard::farm {

/// Coins, carts, animals and each good, wherever on the farm or the road they are.
Stock holdings(const Farm& farm);

/// The first thing that cannot be so, in English for a bug report. Empty if the farm is sound: the ledger adds up
/// to the holdings, each animal, friend and cart has one place, and every id leads somewhere.
QString audit(const Farm& farm);

} // namespace petyard::farm
