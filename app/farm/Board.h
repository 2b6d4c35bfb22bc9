#pragma once

#include "farm/Outcome.h"
#include "farm/Stock.h"

// The village's requests.
namespace petyard::farm {

/// In the morning. It may put a request up.
void tendBoard(Farm& farm);
void postRequest(Farm& farm, Stop stop);
QString labelOf(const Farm& farm, const Wanted& wanted);

/// One that is wanted at the farm's gate, from the store.
Outcome deliver(Farm& farm, const QString& id);
/// The requests that this cargo fills if it gets there then. Their rewards come on top of its sale.
std::vector<Wanted> filledBy(const Farm& farm, const Stock& cargo, Stop stop, int arrival);
/// Takes it down, and books the reward. The caller puts the coins where they are.
void fill(Farm& farm, const Wanted& wanted);

} // namespace petyard::farm
