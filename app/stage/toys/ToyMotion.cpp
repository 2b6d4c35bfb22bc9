#include "stage/toys/ToyMotion.h"

#include "stage/Lawn.h"

#include <QtMath>

#include <numbers>

namespace petyard {
namespace {

/// Short enough for the fastest throw not to pass through a corner.
constexpr double toyStepSeconds = 0.008;
constexpr double ballBounce = 0.62;
constexpr double ballRebound = 0.65; ///< Off a wall.
/// What a bounce leaves of its speed along the ground.
constexpr double ballSkid = 0.85;
constexpr double softestBallBounce = 170;
constexpr double hardestToyBump = 1800;
constexpr double ballFriction = 330; // units per second squared
constexpr double seatFriction = 4000;

/// Gives the speed at which it leaves the ground again, having hit it at `downward`.
double meetGround(Toy& toy, QPointF& along, double downward, double seconds)
{
    if (toy.kind == ToyKind::Ball && downward > softestBallBounce) {
        along *= ballSkid;
        return downward * ballBounce;
    }
    const double speed = distanceBetween(along, {});
    const double lost = (toy.kind == ToyKind::Ball ? ballFriction : seatFriction) * seconds;
    along = speed > lost ? along * (1 - lost / speed) : QPointF();
    if (along.isNull())
        toy.state = Toy::State::Resting;
    return 0;
}

/// Both give the speed of what it hit, or 0.
double moveOnDesktop(Toy& toy, double seconds)
{
    double bump = 0;
    QPointF& speed = toy.velocity;
    speed.ry() += gravity * seconds;
    const QPointF wanted = toy.spot + speed * seconds;
    QPointF next = toy.ground->inView(toy.footprint().at(wanted));
    if (next.x() != wanted.x()) {
        bump = std::abs(speed.x());
        speed.rx() *= -ballRebound;
    }
    if (next.y() > wanted.y() && speed.y() < 0) {
        bump = -speed.y();
        speed.ry() *= -ballRebound;
    }
    if (const QPointF below = toy.groundBelow({next.x(), toy.spot.y()}); speed.y() > 0 && wanted.y() >= below.y()) {
        next = below;
        bump = std::max(bump, speed.y());
        QPointF along(speed.x(), 0);
        const double upward = meetGround(toy, along, speed.y(), seconds);
        speed = {along.x(), -upward};
    }
    toy.spot = next;
    return bump;
}

double moveOnLawn(Toy& toy, double seconds, const Lawn& lawn)
{
    double bump = 0;
    // An axis at a time, so that it glances off the pond's bank and the view's edge.
    for (const QPointF along : {QPointF(toy.velocity.x(), 0), QPointF(0, toy.velocity.y())}) {
        const QPointF next = toy.spot + along * seconds;
        if (lawn.isGrass(next) && lawn.inView(toy.footprint().at(next)) == next) {
            toy.spot = next;
        } else {
            toy.velocity -= along * (1 + ballRebound);
            bump = std::max(bump, along.manhattanLength());
        }
    }
    toy.rise -= gravity * seconds;
    toy.height += toy.rise * seconds;
    if (const double highest = toy.spot.y() + toy.body().top() - lawn.view().top(); toy.height > highest) {
        toy.height = std::max(highest, 0.0);
        toy.rise = std::min(toy.rise, 0.0);
    }
    if (toy.height <= 0) {
        toy.height = 0;
        bump = std::max(bump, -toy.rise);
        toy.rise = meetGround(toy, toy.velocity, -toy.rise, seconds);
    }
    return bump;
}

} // namespace

double moveToy(Toy& toy, double seconds)
{
    const auto* lawn = dynamic_cast<const Lawn*>(toy.ground);
    const int steps = qCeil(seconds / toyStepSeconds);
    double bump = 0;
    for (int step = 0; step < steps && toy.state == Toy::State::Moving; ++step) {
        const double from = toy.spot.x();
        bump = std::max(bump, lawn != nullptr ? moveOnLawn(toy, seconds / steps, *lawn)
                                              : moveOnDesktop(toy, seconds / steps));
        toy.turns += (toy.spot.x() - from) / (std::numbers::pi * toy.body().width());
    }
    return bump > softestBallBounce ? std::min(bump / hardestToyBump, 1.0) : 0;
}

void swingFeather(Toy& feather, QPointF hook, double seconds)
{
    constexpr double stiffness = 70;
    constexpr double damping = 8;
    const int steps = qCeil(seconds / toyStepSeconds);
    for (int step = 0; step < steps; ++step) {
        feather.velocity += ((hook - feather.spot) * stiffness - feather.velocity * damping) * seconds / steps;
        feather.spot += feather.velocity * seconds / steps;
    }
    feather.spot = feather.ground->inView(feather.footprint());
    const bool rests = distanceBetween(feather.spot, hook) < 1 && distanceBetween(feather.velocity, {}) < 12;
    feather.state = rests ? Toy::State::Resting : Toy::State::Moving;
    if (rests) {
        feather.spot = hook;
        feather.velocity = {};
    }
}

void kickToward(Toy& ball, QPointF goal, Millis now)
{
    constexpr double hop = 520;
    // The distance is `flight * speed + rolling * speed²`, over all its bounces.
    double flight = 0;
    double kept = 1;
    double upward = hop;
    for (; upward > softestBallBounce; upward *= ballBounce, kept *= ballSkid)
        flight += kept * 2 * upward / gravity;
    flight += kept * 2 * upward / gravity;
    const double rolling = kept * kept / (2 * ballFriction);
    const double distance = std::max(distanceBetween(goal, ball.spot), 1.0);
    const double speed = (std::sqrt(flight * flight + 4 * rolling * distance) - flight) / (2 * rolling);
    ball.launch((goal - ball.spot) * speed / distance, hop, now);
}

} // namespace petyard
