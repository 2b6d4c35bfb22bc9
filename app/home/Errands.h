#pragma once

#include <QObject>
#include <QThreadPool>

#include <deque>
#include <functional>

namespace petyard {

/// Slow jobs, one whole job after another. Each begins and concludes on this thread, and works on another in between.
class Errands : public QObject {
    Q_OBJECT

public:
    using Conclusion = std::function<void()>;
    using Work = std::function<Conclusion()>;
    using Beginning = std::function<Work()>;

    /// Waits for the work under way, and drops its conclusion and the jobs behind it.
    ~Errands() override;

    void enqueue(Beginning begin);
    /// For a job that needs nothing from this thread at its start.
    void enqueueWork(Work work);
    /// Runs every job to its conclusion.
    void finish();

    /// Long work can ask this, from its thread, to end early.
    bool isClosing() const { return m_closing; }

private:
    void beginNext();

    std::deque<Beginning> m_jobs;
    std::atomic_bool m_closing = false;
    QThreadPool m_pool;
};

} // namespace petyard
