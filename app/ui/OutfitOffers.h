#pragma once

#include "core/Friend.h"

namespace petyard {

/// What the editor offers a friend to wear. Seasons that share the usual sheet are one offer.
struct OutfitOffers {
    QStringList values; ///< As `set` takes them.
    QStringList labels;
    QString chosen; ///< Among `values`, unless the friend's outfit has gone.
};

OutfitOffers outfitOffers(const Friend& pal, const Wardrobe& wardrobe);

} // namespace petyard
