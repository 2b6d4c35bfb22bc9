#pragma once

#include "stage/Actor.h"

namespace petyard::behaviours {

/// Goes for a toy that the user has just thrown or is waving.
inline BehaviourPtr noticeToy(Actor& /*self*/, const Surroundings& /*world*/)
{
    return nullptr;
}
/// Thinks of a toy that lies about.
inline BehaviourPtr playWithToy(Actor& /*self*/, const Surroundings& /*world*/)
{
    return nullptr;
}

} // namespace petyard::behaviours
