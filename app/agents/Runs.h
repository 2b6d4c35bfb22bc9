#pragma once

#include "agents/Activity.h"
#include "agents/Origin.h"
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
    Origin origin;
    bool isFollowed = false; ///< Its end would be heard of, so silence says less.
    int number = 1;          ///< Among the runs of the same project.
    Millis since = 0;        ///< When this activity began.
    Millis heardAt = 0;
    bool isNew = true; ///< The activity began moments ago.

    /// Its project, told apart from other runs there. Empty if it has none.
    QString label() const;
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
    /// The one of the same session, or null.
    const Run* find(const Run& like) const;
    /// Replaces that session's last word. `Idle` forgets the session.
    void report(Run run);

    /// When `age` next has something to do, by the clock's `elapsed`.
    std::optional<Millis> nextDeadline() const;
    /// Drops the runs that have been silent for too long: an agent that is interrupted says no goodbye.
    void age();

signals:
    /// Not for a report that only repeats the last.
    void changed();
    /// Before `changed`: a run has another activity than it had.
    void turned(const petyard::Run& run);

private:
    int freeNumber(const QString& project) const;

    const Clock& m_clock;
    QList<Run> m_runs;
};

} // namespace petyard
