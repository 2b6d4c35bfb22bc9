#pragma once

#include "life/Keepsakes.h"
#include "stage/Actor.h"
#include "stage/toys/Toy.h"

namespace petyard {

/// What a view shows of a toy or a snack, in the ground's units. It is all that a view reads.
struct ToyPicture {
    QString key; ///< The same for as long as it shows the same thing.
    Place place = Place::Yard;
    QString name; ///< A file of `things/`, without its ending.
    QRectF area;
    double depth = 0; ///< On the lawn, it is in front of friends whose feet are higher up than this.
    bool isBehindFriends = false;
    std::optional<ToyKind> handle; ///< The toy that a press on it takes. Without one, clicks go through.

    bool operator==(const ToyPicture&) const = default;
};

QList<ToyPicture> picturesOf(const Toy& toy);
QList<ToyPicture> picturesOf(const Morsel& morsel, const Actor& eater);
/// The little desk of one who keeps the user company at work.
ToyPicture deskOf(const Actor& worker);
/// The middle of what a friend carries: its `hand` if that is drawn, and otherwise in front of it.
QPointF carryingPoint(const Actor& actor);

/// What a menu offers.
struct ToyOffer {
    QString name; ///< As the commands take it.
    QString label;
    QString picture;
};

/// In the order of their enums.
QList<ToyOffer> toyOffers();
QList<ToyOffer> snackOffers(const Keepsakes& keepsakes);

} // namespace petyard
