#pragma once

#include "farm/Rules.h"
#include "farm/trade/TradeState.h"

// Whether what has come from another computer makes sense. The market asks it of farms, and farms of the market.
namespace petyard::farm {

constexpr int mostCoinsTraded = 1'000'000;
constexpr int longestFarmName = 40;

bool isSoundId(const QString& id);
bool isSoundName(const QString& name, int longest);
/// Known goods in amounts from 1 to `most`, which for coins is a thousand times as much.
bool isSound(const Rules& rules, const Stock& stock, int most);
bool isSound(const Rules& rules, const std::vector<Papers>& horses);
bool isSound(const Rules& rules, const Offer& offer);
bool isSound(const Rules& rules, const Slip& slip);
bool isSound(const Rules& rules, const Receipt& receipt);
bool isSound(const Rules& rules, const Outlook& outlook);

} // namespace petyard::farm
