#pragma once

#include "home/Commands.h"
#include "home/farm/SavedFarm.h"

namespace petyard {

/// An order, with the visits to a market that it needs. For a farm that is in none, it answers at once.
struct GiveOrder {
    SavedFarm saved;
    farm::Order order;
    /// The window asks for news by itself, now and then.
    bool asksForNews = true;

    void run(const Context& context, const Then<farm::Answer>& then) const;
};

/// Answers the orders that wait for a market, as if it were down.
void finishFarmOrders(Home& home);

/// The row of the command table.
Command farmCommand();

} // namespace petyard
