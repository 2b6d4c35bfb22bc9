#pragma once

#include <QList>
#include <QRandomGenerator>
#include <QRectF>

#include <optional>

namespace petyard {

/// A friend as the ground sees it, in the ground's units.
struct Footprint {
    QPointF feet;
    QRectF body;           ///< Relative to the feet.
    QList<QPointF> others; ///< Where the other friends on this ground stand, or are going.
};

/// Where friends can stand: the yard's lawn, or the bottom of the screens.
class Ground {
public:
    virtual ~Ground() = default;

    /// Nobody moves on a ground that is not shown.
    virtual bool isShown() const = 0;
    /// Ground units per pixel of a friend's size.
    virtual double figureScale() const = 0;
    /// How far away a moving pointer is still watched.
    virtual double sightRange() const = 0;
    virtual bool hasGravity() const = 0;

    /// A free spot for a newcomer.
    virtual QPointF arrival(const Footprint& who, QRandomGenerator& random) const = 0;
    /// Where a friend who is let go at `who.feet` comes to stand.
    virtual QPointF landing(const Footprint& who) const = 0;
    /// The nearest spot, on the ground or above it, where the friend is in view.
    virtual QPointF inView(const Footprint& who) const = 0;
    /// The end of a straight walk, if there is room for one.
    virtual std::optional<QPointF> stroll(const Footprint& who, QRandomGenerator& random) const = 0;
};

/// The nearest feet to `who.feet` that keep the body inside `area`. Where it cannot fit, the feet stay inside.
inline QPointF keptInside(const Footprint& who, const QRectF& area)
{
    const auto between = [](double value, double low, double high) { return std::min(std::max(value, low), high); };
    return {between(who.feet.x(), area.left() - who.body.left(), area.right() - who.body.right()),
            between(who.feet.y(), area.top() - who.body.top(), area.bottom())};
}

inline double distanceBetween(QPointF a, QPointF b)
{
    return std::hypot(a.x() - b.x(), a.y() - b.y());
}

/// 0 with room to spare, growing by up to 1 for each friend that one at `spot` would hide or be hidden by.
inline double crowding(const Footprint& who, QPointF spot)
{
    // A thin friend needs room for its name tag too.
    const QSizeF room = 1.4 * who.body.size().expandedTo(who.body.size().transposed() * 0.85);
    double sum = 0;
    for (const QPointF other : who.others) {
        const QPointF gap = other - spot;
        sum += std::max(0.0, 1 - std::hypot(gap.x() / room.width(), gap.y() / room.height()));
    }
    return sum;
}

} // namespace petyard
