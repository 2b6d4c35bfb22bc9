#pragma once

#include "agents/Runs.h"

namespace petyard {

/// What one friend shows for all of its runs.
struct Bulletin {
    Activity activity = Activity::Idle;
    QStringList lines; ///< For its bubble, the most urgent first.

    static Bulletin of(QList<Run> runs);
};

} // namespace petyard
