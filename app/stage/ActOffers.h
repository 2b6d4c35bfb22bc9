#pragma once

#include "stage/Actor.h"

namespace petyard {

struct ActOffer {
    QString action; ///< As `act` takes it.
    QString label;
};

/// What menus offer to ask of a friend: only what would be seen, where it is now.
QList<ActOffer> actOffers(const Actor& actor);

} // namespace petyard
