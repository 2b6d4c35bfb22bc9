#pragma once

#include "market/MarketBook.h"

#include <QJsonObject>

namespace petyard::market {

// What the host does, also while the market is served. Each answer is what `--json` prints.

QString usualAddress();

/// With a `member`, the invitation gives that farm a new key.
Result<QJsonObject> invite(MarketBook& book, const QString& folder, const QString& address, const QString& member);
Result<QJsonArray> members(MarketBook& book);
Result<QJsonObject> remove(MarketBook& book, const QString& member);
/// Counts the depot afresh, and holds it against the books and the whole history.
Result<QJsonObject> audit(MarketBook& book);

} // namespace petyard::market
