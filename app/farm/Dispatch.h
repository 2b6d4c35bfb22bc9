#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// Sending teams off, once or by a schedule.
namespace petyard::farm {

/// Today's terms for that party.
Terms termsFor(const Farm& farm, const Party& party);
/// The soundest cart that is at home.
QString bestCart(const Farm& farm);

/// With no `goods`, as much produce as fits, the dearest for its weight first.
Outcome sendGoods(Farm& farm, const Party& party, const Terms& terms, const QStringList& goods, int spareFeed);
/// Reserves the horses and their places. The team carries the price until the exchange.
Outcome fetch(Farm& farm, const QStringList& team, const QStringList& horses, int spareFeed);
/// Sends the first round now, and keeps the terms for the others.
Outcome startSchedule(Farm& farm, Schedule schedule);
/// A round that is not ready waits, and spends nothing.
void runSchedules(Farm& farm);

} // namespace petyard::farm
