#pragma once

#include "farm/Rules.h"
#include "farm/trade/TradeState.h"

// Members, offers, escrow and the supplier's horses. It runs no farm and has no clock.
namespace petyard::farm {

struct Answered {
    Exchange exchange;
    Receipt receipt;
};

/// A slip that is objected to changes nothing but the member's last number.
Answered answer(const Rules& rules, const Exchange& exchange, const QString& member, const Slip& slip);
Outlook outlookFor(const Exchange& exchange, const QString& member);
/// The farm knows it before the answer comes.
QString offerIdOf(const QString& member, int number);
/// Its offers are withdrawn and its reservations end. What it has at the depot stays on the books.
void removeMember(Exchange& exchange, const QString& member);
/// What lies at the depot, counted afresh. It must equal the books.
Stock heldAt(const Exchange& exchange);
QString labelOf(Objection objection);

} // namespace petyard::farm
