#include "agents/Runs.h"

namespace petyard {
namespace {

constexpr Millis newForMs = 5000;

Millis expiryOf(const Run& run)
{
    constexpr Millis minuteMs = 60'000;
    const int patience = run.isFollowed ? 4 : 1;
    switch (run.activity) {
    case Activity::Waiting:
        return run.heardAt + 30 * minuteMs * patience;
    case Activity::Working:
        return run.heardAt + 15 * minuteMs * patience;
    case Activity::Error:
        // Short, since it hides the work of other sessions.
        return run.heardAt + 3 * minuteMs;
    default:
        return run.heardAt + minuteMs;
    }
}

bool isSameSession(const Run& one, const Run& other)
{
    return one.agent == other.agent && one.friendId == other.friendId && one.session == other.session;
}

} // namespace

QString Run::label() const
{
    return number > 1 && !project.isEmpty() ? QString("%1 (%2)").arg(project, QString::number(number)) : project;
}

Runs::Runs(const Clock& clock) : m_clock(clock) {}

const Run* Runs::find(const Run& like) const
{
    const auto found = std::ranges::find_if(m_runs, std::bind_front(isSameSession, like));
    return found == m_runs.end() ? nullptr : &*found;
}

void Runs::report(Run run)
{
    run.since = run.heardAt = m_clock.elapsed();
    const auto known = std::ranges::find_if(m_runs, std::bind_front(isSameSession, run));
    const Run before = known == m_runs.end() ? Run() : *known;
    run.number = known != m_runs.end() && before.project == run.project ? before.number : freeNumber(run.project);
    if (before.activity == run.activity) {
        if (known == m_runs.end())
            return;
        run.since = before.since;
        run.isNew = before.isNew;
        *known = run;
        if (before.project != run.project || before.text != run.text)
            emit changed();
        return;
    }
    if (run.activity == Activity::Idle) {
        m_runs.erase(known);
    } else if (known != m_runs.end()) {
        *known = run;
    } else {
        if (m_runs.size() >= mostRuns) {
            const auto worth = [](const Run& other) { return std::pair(other.activity, other.heardAt); };
            m_runs.erase(std::ranges::min_element(m_runs, {}, worth));
        }
        m_runs.append(run);
    }
    emit turned(run);
    emit changed();
}

int Runs::freeNumber(const QString& project) const
{
    int number = 1;
    while (std::ranges::any_of(m_runs, [&](const Run& run) { return run.project == project && run.number == number; }))
        ++number;
    return number;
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
