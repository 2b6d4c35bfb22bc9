#pragma once

#include "home/Commands.h"

namespace petyard {

/// The gift that today's festival brings, if it has not come yet.
const GiftKind* giftDue(const Home& home);

struct ReceiveGift {
    QString kind;
    QPointF spot;

    Status run(const Context& context) const;
};

/// What `presentDue` has named.
struct ReceivePresent {
    Gift gift;

    Status run(const Context& context) const;
};

struct PlaceGift {
    QString gift;                ///< Its id, or its kind for the newest of that kind.
    std::optional<QPointF> wish; ///< Else wherever there is room.

    Status run(const Context& context) const;
};

struct PutGiftAway {
    QString gift;

    Status run(const Context& context) const;
};

Command giftCommand();

} // namespace petyard
