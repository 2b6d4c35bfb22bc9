#pragma once

#include "farm/Outcome.h"
#include "farm/Stock.h"

// Buying, selling and building at home.
namespace petyard::farm {

/// What the stall gives for one.
int stallPrice(const Rules& rules, const Item& item);
Outcome buyGoods(Farm& farm, const Item& item, int count);
Outcome sellGoods(Farm& farm, const Stock& goods);

Outcome build(Farm& farm, const Building& building);
/// A paddock or a stable. Its horses move to the other, or it stays.
Outcome demolish(Farm& farm, Spot home);
int repairPrice(const Farm& farm, const Cart& cart);
Outcome repair(Farm& farm, Cart& cart);

} // namespace petyard::farm
