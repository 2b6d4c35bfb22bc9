#pragma once

#include "core/Friend.h"
#include "life/Keepsakes.h"

namespace petyard {

bool isSurpriseDue(const Keepsakes& keepsakes, QDate today);

/// Adds the day's surprise, in which `pal` has the part if a friend has one. `letters` are those that it could write,
/// the likeliest first.
void addSurprise(Keepsakes& keepsakes, const Catalog& catalog, const Friend& pal, const QStringList& letters,
                 Season season, QDate today);

/// A gift that has been earned, by a level of closeness, a wish or a dig, and has not come yet.
struct Present {
    Gift gift;
    QString friendName; ///< Empty for a sapling that was dug up.
    int level = 0;      ///< The level of closeness that earned it, if one did.
};

std::optional<Present> presentDue(const Keepsakes& keepsakes, const Catalog& catalog, const QList<Friend>& friends);

} // namespace petyard
