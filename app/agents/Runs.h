#pragma once

#include "agents/Activity.h"
#include "core/Clock.h"
#include "core/Friend.h"

#include <QObject>

namespace petyard {

/// The last word from one session of an agent or a script. The first three members tell it from the others.
struct Run {
    std::optional<Agent> agent;
    QString friendId; ///< Empty to go to whoever has the agent.
    QString session;
    Activity activity = Activity::Idle;
    QString project;
    QString text;
    Millis since = 0; ///< When this activity began.
    Millis heardAt = 0;
    bool isNew = true; ///< The activity began moments ago.
};

/// What the coding agents are doing now. It lives in memory only, and has no timer.
class Runs : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype mostRuns = 64;
    static constexpr qsizetype longestText = 200;
    static constexpr qsizetype longestSession = 200;
    static constexpr qsizetype longestProject = 60;

    explicit Runs(const Clock& clock);

    /// In the order of their first reports.
    const QList<Run>& all() const { return m_runs; }
    /// Replaces that session's last word. `Idle` forgets the session.
    void report(Run run);

    /// When `age` next has something to do, by the clock's `elapsed`.
    std::optional<Millis> nextDeadline() const;
    /// Drops the runs that have been silent for too long: an agent that is interrupted says no goodbye.
    void age();

signals:
    /// Not for a report that only repeats the last.
    void changed();

private:
    const Clock& m_clock;
    QList<Run> m_runs;
};

} // namespace petyard
