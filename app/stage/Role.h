#pragma once

#include "core/Scenery.h"

#include <QRectF>
#include <QStringList>

namespace petyard {

/// Of a friend on the farm, in units a second.
constexpr double hurryingPace = 190;

/// What someone on the farm should be seen doing.
struct Role {
    enum class Manner { Potter, Graze, Sleep, Search, Read, Jump, Run, Ail, Sit, Carry, Work, Ride };

    QString id;
    QString sheet; ///< An animal's. Empty for a friend.
    double cellWidth = 0;
    QRectF range;
    QString beside; ///< Whom to go to instead, if they are in sight; or the horse that a rider sits on.
    Manner manner = Manner::Potter;
    QString chore; ///< The clip for when it gets there.
    /// Where it appears, whenever this changes.
    std::optional<QPointF> entrance;
    /// In units a second, for those who keep together. With 0 it goes at its own.
    double pace = 0;

    bool operator==(const Role&) const = default;
};

/// What the farm on show sounds like.
struct FarmAir {
    Scenery scenery;
    QStringList animals; ///< The species that are about.

    bool operator==(const FarmAir&) const = default;
};

} // namespace petyard
