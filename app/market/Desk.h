#pragma once

#include "farm/trade/Wire.h"
#include "market/MarketBook.h"

namespace petyard::market {

/// The market's answers to farms. Each runs inside a transaction of the book.
struct Desk {
    /// Empty for a stranger.
    QString memberWith(const QString& token) const;
    farm::Tidings admit(const QString& token, const farm::Knock& knock);
    farm::Tidings sync(const QString& member, const farm::Postbag& postbag);

    const farm::Rules& rules;
    MarketBook& book;
    farm::Exchange& exchange;
};

/// One that has not left. Null if there is none.
const farm::Member* memberCalled(const farm::Exchange& exchange, const QString& nameOrId);

} // namespace petyard::market
