#pragma once

#include "agents/Runs.h"

namespace petyard {

/// What one friend shows for all of its runs.
struct Bulletin {
    Activity activity = Activity::Idle;
    QStringList lines; ///< For its bubble, the most urgent first.

    /// A quiet one has words only for those that wait.
    static Bulletin of(QList<Run> runs, bool isQuiet = false);
};

/// Empty for work that has gone on for a while.
QString lineAbout(const Run& run);

QList<Run> mostUrgentFirst(QList<Run> runs);
/// A run's two columns in a list of sessions. `now` is by the clock's `elapsed`.
QString nameInList(const Run& run);
QString stateInList(const Run& run, Millis now);

} // namespace petyard
