#pragma once

#include "farm/trade/Wire.h"
#include "home/Requests.h"
#include "home/farm/MarketKey.h"

namespace petyard {

/// Posts one message to a market, and only if its certificate has the key's fingerprint. `then` is called once, later,
/// unless `owner` goes first. An objection to the whole visit is an error, except that a removed farm still gets news.
void postToMarket(QObject& owner, const MarketKey& key, const QString& path, const QByteArray& message,
                  const Then<farm::Tidings>& then);

} // namespace petyard
