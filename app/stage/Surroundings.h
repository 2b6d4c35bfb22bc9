#pragma once

#include "core/Clock.h"
#include "core/Manners.h"
#include "stage/Ground.h"

namespace petyard {

/// Every deadline falls on this grid, so that many friends share one wake-up.
constexpr Millis tickMs = 33;

struct Pointer {
    /// Idle resumes this long after the pointer has come to rest.
    static constexpr Millis gazeHoldMs = 1200;

    QPointF position;
    Millis movedAt = 0;

    bool isMoving(Millis now) const { return now - movedAt < gazeHoldMs; }
};

/// What an actor needs to know of the world for one step.
struct Surroundings {
    Millis now = 0;
    const Ground& ground;
    QRandomGenerator& random;
    std::function<QList<QRectF>()> others;
    std::optional<Pointer> pointer;
    Manners manners;
    bool isBedtime = false; ///< The user is away, or the yard has gone quiet at night.
};

} // namespace petyard
