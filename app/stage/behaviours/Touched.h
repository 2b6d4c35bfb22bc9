#pragma once

#include "stage/Actor.h"

namespace petyard::behaviours {

// Directions, for what the user does to a friend.

/// The pointer has moved over it with no button down, which may be a stroke.
void feelPointer(Actor& self, const Surroundings& world, QPointF position);
void feelPoke(Actor& self, const Surroundings& world);

} // namespace petyard::behaviours
