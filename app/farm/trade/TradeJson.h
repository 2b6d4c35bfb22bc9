#pragma once

#include "farm/Json.h"
#include "farm/trade/TradeState.h"

namespace petyard::farm {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Piece, works, shown)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Animal, id, name, health, hunger, thirst, energy, mood, sickDays, hurtDays, strength,
                                   agility, intellect, gear, kind, place, origin, owner, friendship, age, sinceProduce,
                                   produce, outside, petted, isNew, fed, watered, until, coat, mare, trained, dam, sire,
                                   schooled, nursed, treated, dueDay)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Papers, horse, parents)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Offer, id, from, to, give, want, horse, rounds, done, state, giveIn, wantIn, given,
                                   paid)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Slip, ask, offer, goods, horses, ids, room, places)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Receipt, objection, goods, horses)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Entry, number, slip, receipt, trip)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Member, id, name, computer, gone, last, depot, horses, closed)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Supplier, horses, reserved, away)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Exchange, revision, members, offers, supplier, books)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Nameplate, id, name, computer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Outlook, revision, last, others, offers, depot, horses, forSale, supplierAway)

} // namespace petyard::farm
