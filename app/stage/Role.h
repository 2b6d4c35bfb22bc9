#pragma once

#include <QRectF>
#include <QString>

namespace petyard {

/// What someone on the farm should be seen doing.
struct Role {
    enum class Manner { Potter, Graze, Sleep, Search, Read, Jump, Run, Ail };

    QString id;
    QString sheet; ///< An animal's. Empty for a friend.
    double cellWidth = 0;
    QRectF range;
    QString beside; ///< Whom to go to instead, if they are in sight.
    Manner manner = Manner::Potter;

    bool operator==(const Role&) const = default;
};

} // namespace petyard
