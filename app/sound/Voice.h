#pragma once

#include "core/Friend.h"
#include "core/Pet.h"

namespace petyard {

/// What a friend sounds like.
struct Voice {
    QString folder; ///< It has a file for each thing that a voice can say.
    double pitch = 1;
};

/// A companion has a voice of its own in `voices`, and any other pet takes its group's. Friends who share one differ
/// in pitch, and a bigger one is lower.
Voice voiceOf(const Friend& pal, const Pet& pet, const QString& voices);

} // namespace petyard
