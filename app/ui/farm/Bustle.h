#pragma once

#include "core/Clock.h"

#include <QMap>
#include <QRandomGenerator>
#include <QRectF>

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

struct Walker {
    enum class Pose { Stand, Walk, Busy, Cheer };

    Role role;
    QPointF spot;
    QPointF goal;
    Pose pose = Pose::Stand;
    bool facesLeft = false;
    Millis since = 0;
    Millis until = 0;
};

/// The strolling on the farm. It is for show, and no rule reads it.
class Bustle {
public:
    static constexpr Millis stepMs = 100;

    const Walker* walker(const QString& id) const;
    /// Whoever stays keeps their spot, and walks to a new range.
    void cast(const QList<Role>& roles, Millis now);
    void cheer(const QString& id, Millis now);
    /// With `isStill`, nobody strolls, and a new range is reached at once.
    void step(Millis now, bool isStill);

private:
    QPointF roomiestSpot(const Role& role);
    void decide(Walker& walker, Millis now);
    void setOff(Walker& walker, Millis now);

    QMap<QString, Walker> m_walkers;
    QRandomGenerator m_random{1};
    Millis m_last = 0;
};

} // namespace petyard
