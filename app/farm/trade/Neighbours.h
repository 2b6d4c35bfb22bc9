#pragma once

#include "farm/Farm.h"

// The three computer-run neighbours. They use the same slips as a player, and roll none of the farm's dice.
namespace petyard::farm {

/// Opens the farm's own exchange if it has none, and trades there unless it is in a market.
void meetNeighbours(Farm& farm);
/// Each working hour: they answer offers, bring their sides, and collect.
void letNeighboursTrade(Farm& farm);
/// Each morning. Once a week they restock, choose their wants, and post offers.
void wakeNeighbours(Farm& farm);

} // namespace petyard::farm
