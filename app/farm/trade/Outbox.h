#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"
#include "farm/trade/Wire.h"

// Each slip reaches the exchange exactly once, also after a crash or a restore.
namespace petyard::farm {

/// Books what the slip carries as gone; the caller has taken its goods from where they were. Alone, the answer is taken
/// at once, and its objection given. In a market the slip waits in the outbox.
Objection send(Farm& farm, const Slip& slip, const QString& trip = {});
/// The same for the user's own order, which an objection refuses.
void sendOrRefuse(Farm& farm, const Slip& slip);
int nextNumber(const Farm& farm);
/// Refuses a farm that is cut off, or in debt.
void demandGoodStanding(const Farm& farm);

/// The neighbours' exchange, with the supplier's horses lent to it.
Receipt askAtHome(Farm& farm, const QString& member, const Slip& slip);
/// Takes a new outlook, and notes what has changed in it.
void see(Farm& farm, Outlook outlook);

Postbag postbagOf(const Farm& farm);
/// The outcome's warnings are the market's objections.
Outcome takeTidings(Farm& farm, const Tidings& tidings);
/// From the purse and the store, as they fill. It rolls no dice.
void payDebts(Farm& farm);

QString membershipOf(const QString& market, const QString& member);
void enterMarket(Farm& farm, const QString& market, const QString& member);
void leaveMarket(Farm& farm);

} // namespace petyard::farm
