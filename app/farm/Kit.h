#pragma once

#include "farm/Outcome.h"
#include "farm/Stock.h"

// Bags and gear.
namespace petyard::farm {

Outcome pack(Farm& farm, Hand& hand, const Item& item, int count);
Outcome unpack(Farm& farm, Hand& hand, const Item& item, int count);
bool suits(const Farm& farm, const Creature& creature, const Good& good);
Outcome equip(Farm& farm, Creature& creature, const Item& item);
Outcome unequip(Farm& farm, Creature& creature, const Item& item);
Outcome switchGear(Creature& creature, const Item& item, bool Piece::*which, bool on);

/// Of someone who leaves for good. It all goes into the store, even past its limit, so that nothing is lost.
void leaveBelongings(Farm& farm, Creature& creature, const Stock& bag = {});

} // namespace petyard::farm
