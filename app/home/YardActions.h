#pragma once

#include "home/Home.h"

// What the user does in the yard. Each is one commit, with the closeness that it earns. A friend's id may be empty.
namespace petyard::yard {

/// Those whom it earns anything, with that; not yet saved.
QList<Friend> rewarded(const Home& home, const QStringList& friendIds, Kindness kindness);
Status reward(Home& home, const QStringList& friendIds, Kindness kindness);

/// The first time only, plants half of the bed, so that it is not bare. Every time, sets going again what was
/// sown or watered while the clock was ahead.
Status startGarden(Home& home);
Status sow(Home& home, int plot, const QString& kind);
/// Gives how many plants were dry.
Result<int> water(Home& home, const QString& friendId);

struct Find {
    Species species;
    double length = 0;
    AlbumEntry before;
};

/// The flower goes into the album, and to the friend as a gift.
Result<Find> pick(Home& home, int plot, const QString& friendId);
/// Clears a plot whatever grows there.
Status digUp(Home& home, int plot);
Result<Find> recordCatch(Home& home, const Species& species, double length, const QString& friendId);

/// The gift that today's festival brings, if it has not come yet.
const GiftKind* giftDue(const Home& home);
Status receiveGift(Home& home, const GiftKind& kind, QPointF spot);
/// With no spot, puts it away.
Status placeGift(Home& home, const QString& id, std::optional<QPointF> spot);

} // namespace petyard::yard
