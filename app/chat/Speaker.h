#pragma once

#include "core/Friend.h"
#include "core/Pet.h"
#include "core/Scenery.h"

namespace petyard {

/// All that shapes what a friend says, by script or by model.
struct Speaker {
    Friend pal;
    Pet pet; ///< Empty while the friend is parked.
    Scenery scenery;
    QDateTime now;
    QString guest; ///< The name of the friend whom it is talking to; empty if that is the user.
};

} // namespace petyard
