#include "agents/Runs.h"

namespace petyard {
namespace {

constexpr Millis newForMs = 5000;

Millis expiryOf(const Run& run)
{
    constexpr Millis minuteMs = 60'000;
    switch (run.activity) {
    case Activity::Waiting:
        return run.heardAt + 30 * minuteMs;
    case Activity::Working:
        return run.heardAt + 15 * minuteMs;
    case Activity::Error:
        // Short, since it hides the work of other sessions.
        return run.heardAt + 3 * minuteMs;
    default:
        return run.heardAt + minuteMs;
    }
}

} // namespace

Runs::Runs(const Clock& clock) : m_clock(clock) {}

void Runs::report(Run run)
{
    run.since = run.heardAt = m_clock.elapsed();
    const auto known = std::ranges::find_if(m_runs, [&run](const Run& other) {
        return other.agent == run.agent && other.friendId == run.friendId && other.session == run.session;
    });
    if (known == m_runs.end()) {
        if (run.activity == Activity::Idle)
            return;
        if (m_runs.size() >= mostRuns) {
            const auto worth = [](const Run& other) { return std::pair(other.activity, other.heardAt); };
            m_runs.erase(std::ranges::min_element(m_runs, {}, worth));
        }
        m_runs.append(run);
    } else if (run.activity == Activity::Idle) {
        m_runs.erase(known);
    } else if (known->activity != run.activity) {
        *known = run;
    } else {
        run.since = known->since;
        run.isNew = known->isNew;
        if (const Run before = std::exchange(*known, run); before.project == run.project && before.text == run.text)
            return;
    }
    emit changed();
}

std::optional<Millis> Runs::nextDeadline() const
{
    std::optional<Millis> next;
    for (const Run& run : m_runs) {
        const Millis due = run.isNew ? run.since + newForMs : expiryOf(run);
        next = std::min(next.value_or(due), due);
    }
    return next;
}

void Runs::age()
{
    const Millis now = m_clock.elapsed();
    if (const std::optional<Millis> due = nextDeadline(); !due || now < *due)
        return;
    m_runs.removeIf([now](const Run& run) { return now >= expiryOf(run); });
    for (Run& run : m_runs)
        run.isNew = now < run.since + newForMs;
    emit changed();
}

} // namespace petyard
