#pragma once

#include "convert/shimeji/Poses.h"
#include "convert/shimeji/Script.h"

namespace petyard::convert::shimeji {

/// Which actions play the clips that behaviours ask for.
struct Casting {
    QHash<const Element*, QString> roles;
    /// With them, the standard actions that only vary one, such as holding on to a wall.
    QSet<const Element*> taken;
};

/// Adds those clips to the draft. It goes by name, then by class, then by border and speed.
Casting castRoles(const Script& script, Poses& poses, Draft& draft);

/// With its right side, if that is drawn.
void addClip(Draft& draft, const DraftClip& left, DraftClip right);

} // namespace petyard::convert::shimeji
