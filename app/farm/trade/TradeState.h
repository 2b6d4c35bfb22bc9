#pragma once

#include "farm/Creatures.h"

#include <vector>

// What is stored and sent of trade. Every field is a key of the record and of the protocol.
namespace petyard::farm {

enum class OfferState { Open, Accepted, Done, Declined, Withdrawn };
enum class Ask { Post, Accept, Decline, Withdraw, Deposit, Collect, Reserve, Release, Buy, GiveBack, Leave };
enum class Objection {
    None,
    // To one slip.
    Unsound,
    NoSuchOffer,
    NoSuchMember,
    NotNow,
    TooMany,
    HorseGone,
    SupplierAway,
    InEscrow,
    // To a whole visit.
    Stranger,
    Removed,
    Invitation,
    NameTaken,
    Version,
    Malformed,
    TooLarge,
    TooOften,
    MarketBehind,
    MarketFault,
    // By the farm itself, when it learns that it has missed something.
    FarmBehind
};

/// A horse between farms, with its parents for the pedigree. Their ids are the same on every farm of a market.
struct Papers {
    Animal horse;
    std::vector<Animal> parents;

    bool operator==(const Papers&) const = default;
};

/// Coins count as the good `coins`. A side names goods without grades, and any grade fills it.
struct Offer {
    QString id;
    QString from;
    QString to; ///< Empty for anyone, until it is accepted.
    Stock give;
    Stock want;
    std::vector<Papers> horse; ///< One or none, in place of `give`.
    int rounds = 1;
    int done = 0;
    OfferState state = OfferState::Open;
    // This round's escrow.
    bool giveIn = false;
    bool wantIn = false;
    Stock given;
    Stock paid;

    bool isLive() const { return state <= OfferState::Accepted; }
    bool involves(const QString& member) const { return from == member || to == member; }
    const Stock& sideOf(const QString& member) const { return from == member ? give : want; }
    bool hasSideOf(const QString& member) const { return from == member ? giveIn : wantIn; }
    bool operator==(const Offer&) const = default;
};

/// A request to the exchange. `goods` and `horses` are what leaves the farm with it.
struct Slip {
    Ask ask = Ask::Collect;
    Offer offer; ///< All its terms for `Post`. Otherwise its id, and for `Deposit` the rounds that are done.
    Stock goods;
    std::vector<Papers> horses;
    QStringList ids; ///< Of the supplier's horses.
    int room = 0;    ///< The weight that a team can collect.
    int places = 0;  ///< The horses that it can lead.

    bool operator==(const Slip&) const = default;
};

/// `goods` and `horses` are what comes to the farm with it.
struct Receipt {
    Objection objection = Objection::None;
    Stock goods;
    std::vector<Papers> horses;
};

/// A farm numbers its slips from 1, and the exchange keeps each receipt under that number.
struct Entry {
    int number = 0;
    Slip slip;
    Receipt receipt;
    QString trip; ///< The team that waits for it. It stays on the farm.
};

struct Member {
    QString id;
    QString name;
    bool computer = false;
    bool gone = false;
    int last = 0; ///< The number of its last slip.
    // Its own to collect.
    Stock depot;
    std::vector<Papers> horses;
    std::vector<Offer> closed; ///< The last few, so that it learns how they ended.

    bool operator==(const Member&) const = default;
};

struct Supplier {
    std::vector<Papers> horses;
    QMap<QString, QString> reserved; ///< By horse: the member.
    bool away = false;

    bool operator==(const Supplier&) const = default;
};

/// It holds only what is live, so a request costs the same however long the history.
struct Exchange {
    int revision = 0;
    QMap<QString, Member> members;
    QMap<QString, Offer> offers;
    Supplier supplier;
    Stock books; ///< What has come to the depot and not left, by good, with `horses` for those.
};

struct Nameplate {
    QString id;
    QString name;
    bool computer = false;
};

/// All that one member may see.
struct Outlook {
    int revision = 0;
    int last = 0;
    std::vector<Nameplate> others;
    std::vector<Offer> offers;
    Stock depot;
    std::vector<Papers> horses;
    std::vector<Papers> forSale;
    bool supplierAway = false;
};

/// The farm of a computer-run neighbour.
struct Neighbour {
    QString id;
    Stock goods;
    std::vector<Papers> horses;
    QStringList wants;
};

} // namespace petyard::farm

namespace petyard {

template <>
struct Names<farm::OfferState> {
    static constexpr std::array words{"open", "accepted", "done", "declined", "withdrawn"};
};
template <>
struct Names<farm::Ask> {
    static constexpr std::array words{"post",    "accept",  "decline", "withdraw",  "deposit", "collect",
                                      "reserve", "release", "buy",     "give-back", "leave"};
};
template <>
struct Names<farm::Objection> {
    static constexpr std::array words{"none",      "unsound",    "no-such-offer", "no-such-member", "not-now",
                                      "too-many",  "horse-gone", "supplier-away", "in-escrow",      "stranger",
                                      "removed",   "invitation", "name-taken",    "version",        "malformed",
                                      "too-large", "too-often",  "market-behind", "market-fault",   "farm-behind"};
};

} // namespace petyard
