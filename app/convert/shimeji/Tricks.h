#pragma once

#include "convert/shimeji/Roles.h"

namespace petyard::convert::shimeji {

/// Adds the floor animations that play no role as tricks, the most frequent first, and points each hotspot at the clip
/// of its behaviour. Gives the names of the actions that found no place.
QStringList addTricks(const Script& script, const Element& behaviours, const Casting& casting, Poses& poses,
                      Draft& draft);

} // namespace petyard::convert::shimeji
