#pragma once

#include "core/Clock.h"
#include "core/Manners.h"
#include "stage/Ground.h"

namespace petyard {

class Actor;
class Lawn;
class ToyBox;

struct Pointer {
    /// Idle resumes this long after the pointer has come to rest.
    static constexpr Millis gazeHoldMs = 1200;

    QPointF position;
    Millis movedAt = 0;

    bool isMoving(Millis now) const { return now - movedAt < gazeHoldMs; }
};

/// A decoration that friends sit on.
struct LawnSeat {
    QPointF spot;
    double height = 0;
    QString clip{}; ///< Empty for plain sitting.

    bool operator==(const LawnSeat&) const = default;
};

/// What an actor needs to know of the world for one step.
struct Surroundings {
    Millis now = 0;
    const Ground& ground;
    const Lawn* lawn = nullptr; ///< The same, for one who is in the yard.
    QRandomGenerator& random;
    ToyBox& toys;
    /// The others on this ground.
    std::function<QList<Actor*>()> neighbours;
    QList<QRectF> things; ///< What else stands there.
    std::optional<Pointer> pointer;
    Manners manners;
    int hour = 12;          ///< By the local clock.
    bool isBedtime = false; ///< The user is away, or the yard has gone quiet at night.
    bool isNight = false;   ///< In the yard.
    QList<LawnSeat> seats = {};
    std::optional<QRectF> typedIn = {}; ///< The window that the user is typing in.
};

} // namespace petyard
