#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// The farm's side of offers. The depot is at the waystation, and each farm hauls there in its own time.
namespace petyard::farm {

/// As last seen, or null.
const Offer* liveOffer(const Farm& farm, const QString& id);
QString nameOfMember(const Farm& farm, const QString& id);
/// What changes hands, as this farm would say it.
QString labelOf(const Farm& farm, const Offer& offer);
/// The icon of the other side.
QString faceOf(const Farm& farm, const Offer& offer);
/// The offer that keeps the horse at home, or null.
const Offer* offerOfHorse(const Farm& farm, const QString& horse);
/// Horses that the farm has agreed to buy, or that may come back from the depot.
int horsesExpected(const Farm& farm);

Outcome makeOffer(Farm& farm, Offer terms, const Party& party);
Outcome offerHorse(Farm& farm, const Animal& horse, const QString& to, int price);
Outcome acceptOffer(Farm& farm, const Offer& offer, const Party& party);
/// `ask` is `Decline` or `Withdraw`.
Outcome closeOffer(Farm& farm, const Offer& offer, Ask ask);
/// Sends this round's side to the depot now. A party takes the place of the one that was named.
Outcome haul(Farm& farm, const Offer& offer, const std::optional<Party>& party);
/// For an offer that has just been accepted, before the market has said so. If it objects, the load comes back.
Outcome haulAhead(Farm& farm, Offer offer);
Outcome collect(Farm& farm, const Party& party);

/// A round that is not ready waits, and spends nothing.
void runDeals(Farm& farm);
/// Lets a horse go whose buyer has consented, and forgets deals that are over. It rolls no dice.
void settleDeals(Farm& farm);
/// A team has reached the depot.
void callAtDepot(Farm& farm, Trip& trip);
void noteTradeNews(Farm& farm, const Outlook& before);

} // namespace petyard::farm
