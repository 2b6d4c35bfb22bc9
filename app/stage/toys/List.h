#pragma once

#include "stage/Actor.h"

namespace petyard::behaviours {

/// Goes for a toy that the user has just thrown or is waving.
BehaviourPtr noticeToy(Actor& self, const Surroundings& world);
/// Thinks of a toy that lies about.
BehaviourPtr playWithToy(Actor& self, const Surroundings& world);

} // namespace petyard::behaviours
