#pragma once

#include "farm/trade/TradeState.h"

// What a farm and a market say to each other, as JSON.
namespace petyard::farm {

constexpr int protocolVersion = 1;
/// In one visit, each way. The rest follows in the next.
constexpr int mostEntriesSent = 50;

/// `POST /join`.
struct Knock {
    int version = protocolVersion;
    QString invitation;
    QString name;
    /// Of a farm that asks for a new key. Empty otherwise.
    QString membership;
};

/// `POST /sync`.
struct Postbag {
    int version = protocolVersion;
    int answered = 0;
    std::vector<Entry> outbox;
};

/// The answer to both.
struct Tidings {
    int version = protocolVersion;
    Objection objection = Objection::None;
    QString market;
    QString member;
    /// What the market has of the farm's slips, after the last that the farm had an answer to.
    std::vector<Entry> history;
    Outlook outlook;
};

/// For those three, and for `Entry`, `Member`, `Offer` and `Exchange`.
template <typename Message>
QByteArray encoded(const Message& message);
/// Empty if a key is missing, or a number is no small integer.
template <typename Message>
std::optional<Message> decoded(const QByteArray& json);
/// Of any message, whatever else it has.
std::optional<int> versionOf(const QByteArray& json);

} // namespace petyard::farm
