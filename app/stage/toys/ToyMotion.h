#pragma once

#include "stage/toys/Toy.h"

namespace petyard {

/// Moves a ball, cushion or box on, until it rests. Gives its hardest bump in that time, from 0 to 1.
double moveToy(Toy& toy, double seconds);
/// Moves the feather on, as if on elastic, until it rests with its spot at `hook`.
void swingFeather(Toy& feather, QPointF hook, double seconds);
/// Sends the ball off with a hop, to stop near that spot.
void kickToward(Toy& ball, QPointF goal, Millis now);

} // namespace petyard
