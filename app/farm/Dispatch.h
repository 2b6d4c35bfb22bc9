#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// Sending teams off.
namespace petyard::farm {

/// Today's terms for that party.
Terms termsFor(const Farm& farm, const Party& party);
/// The soundest cart that is at home.
QString bestCart(const Farm& farm);

/// Whether all of it is still the farm's.
bool isWhole(const Farm& farm, const Party& party);
/// Refuses a party that could never go, however fit.
void checkMakeUp(const Farm& farm, const Party& party);
/// The same for a haul of that side to the depot. Gives its terms in words.
QString checkHaul(const Farm& farm, const Party& party, const Terms& terms, const Stock& side);

/// With no `goods`, as much produce as fits, the dearest for its weight first.
Outcome sendGoods(Farm& farm, const Party& party, const Terms& terms, const QStringList& goods, int spareFeed,
                  const Stock& supplies = {});
/// As much of those goods as fits.
Outcome sendSurplus(Farm& farm, const Party& party, const Stock& goods);
/// The caller has taken `goods` out of the purse and the store. `places` is for horses to lead home.
Outcome sendToDepot(Farm& farm, const Party& party, const Terms& terms, Stock goods, int places);
/// Reserves the horses and their places. The team carries the price until the exchange.
Outcome fetch(Farm& farm, const QStringList& team, const QStringList& horses, int spareFeed);

} // namespace petyard::farm
