#pragma once

#include "stage/Actor.h"

namespace petyard {

/// What a friend may think of when it has rested.
enum class Whim { Sit, Lie, Nap, Stretch, Lean, Trick, Dance, Climb, Chase, Follow, SitTogether, NapTogether };

/// Rolls the dice, which its temper and the hour load. Never with reduced motion, nor for a tireless walker.
bool feelsLike(Whim whim, const Actor& self, const Surroundings& world);

inline bool isMorning(int hour)
{
    return hour >= 5 && hour < 10;
}

} // namespace petyard
