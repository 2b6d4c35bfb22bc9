#pragma once

#include "core/Clock.h"

#include <QList>
#include <QRandomGenerator>
#include <QRectF>

#include <limits>
#include <optional>

namespace petyard {

constexpr Millis never = std::numeric_limits<Millis>::max();
/// Every deadline falls on this grid, so that many friends share one wake-up.
constexpr Millis tickMs = 33;
constexpr double gravity = 2600; // units per second squared

/// A friend as the ground sees it, in the ground's units.
struct Footprint {
    QPointF feet;
    QRectF body;          ///< Relative to the feet.
    QList<QRectF> others; ///< The bodies of the other friends on this ground, where they stand or are going.

    Footprint at(QPointF spot) const { return {spot, body, others}; }
};

/// An arc through the air. It crosses from one monitor to the next only at its apex.
struct Leap {
    QPointF apex;
    QPointF landing;
};

/// A straight walk, perhaps with a leap at its end.
struct Route {
    QPointF goal;
    std::optional<Leap> leap;
};

/// The side of a screen or of a window, as one friend can climb it.
struct Wall {
    QPointF corner; ///< The top of its face.
    double x = 0;   ///< This, `top` and `bottom` are where the climber's feet can be.
    double top = 0;
    double bottom = 0;
    bool isOnLeft = false; ///< Of the climber.
    bool reachesCeiling = false;
    quint32 window = 0; ///< 0 for the side of a screen.

    bool operator==(const Wall&) const = default;
};

/// A friend who has been thrown, or has lost its footing.
struct Flight {
    QPointF feet;
    QPointF velocity;
    bool hasLanded = false;
};

/// Where friends can stand: the yard's lawn, the bottom of the screens and the tops of windows, or the farm.
/// The defaults are those of an open field.
class Ground {
public:
    virtual ~Ground() = default;

    /// Nobody moves on a ground that is not shown.
    virtual bool isShown() const = 0;
    /// Ground units per pixel of a friend's size.
    virtual double figureScale() const { return 1; }
    /// How far away a moving pointer is still watched.
    virtual double sightRange() const { return 0; }
    virtual bool hasGravity() const { return false; }
    /// Its own grid of deadlines, a multiple of `tickMs`.
    virtual Millis stepMs() const { return tickMs; }
    /// Names the ground's shape, where friends remember a spot for each.
    virtual QString layout() const { return {}; }

    /// A free spot for a newcomer.
    virtual QPointF arrival(const Footprint& who, QRandomGenerator& /*random*/) const { return who.feet; }
    /// Where a friend who is let go at `who.feet` comes to stand.
    virtual QPointF landing(const Footprint& who) const { return who.feet; }
    /// The nearest spot, on the ground or above it, where the friend is in view.
    virtual QPointF inView(const Footprint& who) const { return who.feet; }
    /// A spot a straight walk away where it stands in front of nobody, or else `who.feet`.
    virtual QPointF roomNear(const Footprint& who) const { return who.feet; }
    /// Somewhere to go, if there is room.
    virtual std::optional<Route> stroll(const Footprint& /*who*/, QRandomGenerator& /*random*/) const { return {}; }
    /// A straight way to beside a point, if there is one.
    virtual std::optional<Route> approach(const Footprint& /*who*/, QPointF /*point*/) const { return {}; }
    /// Whether a spot can be stood on, and is a straight walk away.
    virtual bool leadsStraightTo(const Footprint& /*who*/, QPointF /*spot*/) const { return true; }
    virtual QList<Wall> walls(const Footprint& /*who*/) const { return {}; }
    /// The screen that it is on, whose top is its ceiling, if there is one.
    virtual std::optional<QRectF> wallsAround(const Footprint& /*who*/) const { return {}; }
    /// Whether it stands on an edge that its legs could hang over.
    virtual bool isOnEdge(const Footprint& /*who*/) const { return false; }
    /// The corners of a way around what is in between, ending with `to`.
    virtual QList<QPointF> path(QPointF /*from*/, QPointF to) const { return {to}; }
    virtual bool isWetAt(QPointF /*feet*/) const { return false; }
    /// The flight, that many seconds on.
    virtual Flight fly(const Footprint& who, QPointF /*velocity*/, double /*seconds*/) const
    {
        return {landing(who), {}, true};
    }
};

/// The nearest feet to `who.feet` that keep the body inside `area`. Where it cannot fit, the feet stay inside.
inline QPointF keptInside(const Footprint& who, const QRectF& area)
{
    const auto between = [](double value, double low, double high) { return std::min(std::max(value, low), high); };
    return {between(who.feet.x(), area.left() - who.body.left(), area.right() - who.body.right()),
            between(who.feet.y(), area.top() - who.body.top(), area.bottom())};
}

inline bool isFreeToWalkTo(const Ground& ground, const Footprint& who, QPointF spot)
{
    return ground.leadsStraightTo(who, spot) && ground.roomNear(who.at(spot)) == spot;
}

inline double distanceBetween(QPointF a, QPointF b)
{
    return std::hypot(a.x() - b.x(), a.y() - b.y());
}

} // namespace petyard
