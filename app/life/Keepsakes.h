#pragma once

#include "life/Plant.h"
#include "life/Surprise.h"

#include <QMap>
#include <QPointF>
#include <QSet>

namespace petyard {

struct Gift {
    QString id;
    QString kind;
    int year = 0;                ///< Of the festival that brought it, or 0.
    std::optional<QPointF> spot; ///< On the lawn; empty while it is put away.
    Millis plantedAt = 0;        ///< When it was first put there.

    /// Of a tree, from 0 to 1. It grows a little on each of its first days, whether or not anyone looks.
    double growth(Millis now) const;
    /// A seasonal one is also out during its own festival, whatever season the yard is set to.
    bool isOnLawn(const GiftKind& what, const Scenery& scenery) const;

    bool operator==(const Gift&) const = default;
};

struct AlbumEntry {
    int count = 0;
    double best = 0; ///< A fish's length in cm.
    Millis firstAt = 0;

    bool operator==(const AlbumEntry&) const = default;
};

/// All that the user has in the yard. Kinds that this release does not know are kept, and not shown.
struct Keepsakes {
    static constexpr int plots = 8;

    QMap<int, Plant> plants; ///< By plot.
    QList<Gift> gifts;       ///< In the order that they came.
    QMap<std::pair<Chapter, QString>, AlbumEntry> album;
    QList<Surprise> surprises; ///< The oldest first.
    QMap<Snack, int> pantry;   ///< Helpings of what was made on the farm. A count is never zero.
    QSet<QString> marks;       ///< What happens only once, and has.

    bool has(Snack snack) const { return !isHomeMade(snack) || pantry.contains(snack); }
    const Gift* gift(const QString& id) const;
    /// The oldest of its kind that waits, or null.
    const Surprise* waiting(Surprise::Kind kind) const;
    /// True the first time.
    bool markOnce(const QString& mark);
    /// Gives the entry as it was before.
    AlbumEntry record(const Species& species, double length, Millis now);
    /// The festival's gift, unless that year's has come already, or the last to come was the next year's.
    const GiftKind* giftDue(const Catalog& catalog, Festival festival, int year) const;
    std::optional<int> freePlot() const;

    bool operator==(const Keepsakes&) const = default;
};

} // namespace petyard
