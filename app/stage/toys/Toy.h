#pragma once

#include "core/Friend.h"
#include "core/Toys.h"
#include "stage/Ground.h"

#include <QHash>

#include <memory>

namespace petyard {

/// A toy that is out, in its ground's units.
struct Toy {
    /// `InHand` is the user's, and `Carried` is by a friend. A behaviour may still hold one that is `Away`.
    enum class State { Resting, Moving, InHand, Carried, Away };

    /// Around its art, relative to its spot.
    QRectF body() const;
    Footprint footprint() const { return {spot, body(), {}}; }
    /// Where it is seen, which on the lawn is above its spot while it flies.
    QPointF base() const { return spot - QPointF(0, height); }
    QPointF middle() const { return base() + body().center(); }
    /// Where it comes down from there. It passes the title bars on which a friend has no room to follow.
    QPointF groundBelow(QPointF point) const;
    bool isSeat() const { return kind == ToyKind::Cushion || kind == ToyKind::Box; }
    bool isOffered(Millis now) const { return state == State::InHand || now < offeredUntil; }

    /// `along` is over the ground, and `upward` is a speed too.
    void launch(QPointF along, double upward, Millis now);
    /// Lets it go where it is seen, also if that is over the pond or in the sky.
    void drop(QPointF along, double upward, Millis now);

    ToyKind kind = ToyKind::Ball;
    Place place = Place::Yard;
    const Ground* ground = nullptr;
    double scale = 1;    ///< Units per point: that of the friend whom it was brought for.
    double headroom = 0; ///< That friend's height.

    State state = State::Resting;
    QPointF spot; ///< The middle of its underside.
    QPointF velocity;
    double height = 0; ///< Above the lawn. On the desktop, the spot itself flies.
    double rise = 0;
    double turns = 0; ///< How far the ball has rolled, clockwise.
    Millis movedAt = 0;

    /// Counts the times that the user has taken it. Each ends the game that was going on.
    int round = 0;
    Millis offeredUntil = 0;
    QString offeredTo; ///< Empty for whoever is keenest.
    QPointF home;      ///< Where the ball is brought back to, or the feather hangs.
    QString holder;    ///< Who carries the ball, or is in the box.
    Millis playedAt = 0;
    QHash<QString, Millis> leftAt; ///< When each friend last stopped playing with it.

    // A game of passes.
    QString kicker;
    QString invited; ///< Asked to join it, and has not yet.
    int kicksLeft = 0;
};

using SharedToy = std::shared_ptr<Toy>;

/// A snack that a friend is eating.
struct Morsel {
    static constexpr int bitesInAll = 3;

    QString eater;
    Snack snack = Snack::Biscuit;
    int bites = 0;
};

} // namespace petyard
