#pragma once

#include "farm/Outcome.h"
#include "farm/Stock.h"

// Buying and selling at home.
namespace petyard::farm {

/// What the stall gives for the next one.
int stallPrice(const Farm& farm, const Item& item);
Outcome buyGoods(Farm& farm, const Item& item, int count);
Outcome sellGoods(Farm& farm, const Stock& goods);
/// `to` is for a gift, and null otherwise.
Outcome bringHome(Farm& farm, const Offering& offering, const Hand* to);

int repairPrice(const Farm& farm, const Cart& cart);
Outcome repair(Farm& farm, Cart& cart);

} // namespace petyard::farm
