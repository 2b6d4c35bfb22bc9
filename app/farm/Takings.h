#pragma once

#include "farm/Farm.h"

namespace petyard::farm {

struct TakingsLine {
    QString id;
    QString name;
    int coins = 0;
};

/// The ledger's reasons, under a few headings.
QList<TakingsLine> linesOf(const Stock& takings);
/// Pays the rewards that are owed, and notes what the day brought.
void closeBooks(Farm& farm);

} // namespace petyard::farm
