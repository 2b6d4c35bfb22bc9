#include "agents/Sessions.h"

namespace petyard {
namespace {

constexpr size_t mostFollowed = 4 * Runs::mostRuns;

} // namespace

void Sessions::take(Agent agent, const HookEvent& event)
{
    const Key key{agent, event.session};
    catchUp(key);
    Followed& one = followed(key);
    one.heardAt = m_clock.elapsed();
    const QString firstFolder = one.origin.folder;
    one.origin = event.origin;
    if (!firstFolder.isEmpty())
        one.origin.folder = firstFolder;
    one.session.take(event.happening, event.call);
    watch(key, event);
    publish(key);
    if (event.happening == Happening::Closed)
        m_sessions.erase(key);
}

Sessions::Followed& Sessions::followed(const Key& key)
{
    if (!m_sessions.contains(key) && m_sessions.size() >= mostFollowed)
        m_sessions.erase(
            std::ranges::min_element(m_sessions, {}, [](const auto& entry) { return entry.second.heardAt; }));
    return m_sessions[key];
}

void Sessions::watch(const Key& key, const HookEvent& event)
{
    Followed& one = m_sessions[key];
    // Queued, since either may be dropped in answer.
    if (!one.caller || !one.caller->watchesOneOf(event.origin.ancestry)) {
        one.caller = std::make_unique<CallerWatch>(event.origin.ancestry);
        connect(
            one.caller.get(), &CallerWatch::ended, this, [this, key] { catchUp(key, Happening::Closed); },
            Qt::QueuedConnection);
    }
    if (!event.journal.isEmpty() && (!one.journal || one.journal->path() != event.journal)) {
        one.journal = std::make_unique<Journal>(key.first, event.journal);
        connect(
            one.journal.get(), &Journal::grew, this, [this, key] { catchUp(key); }, Qt::QueuedConnection);
    }
}

void Sessions::catchUp(const Key& key, std::optional<Happening> news)
{
    const auto found = m_sessions.find(key);
    if (found == m_sessions.end())
        return;
    Followed& one = found->second;
    // It has expired, or a command has cleared it.
    if (one.session.activity() != Activity::Idle &&
        m_runs.find({.agent = key.first, .session = key.second}) == nullptr) {
        one.session = {};
        one.journal.reset();
    }
    QList<Happening> happenings = one.journal ? one.journal->takeNews() : QList<Happening>();
    if (news)
        happenings.append(*news);
    const Activity before = one.session.activity();
    for (const Happening happening : std::as_const(happenings))
        one.session.take(happening);
    if (one.session.activity() != before)
        publish(key);
}

void Sessions::publish(const Key& key)
{
    Followed& one = m_sessions[key];
    const Activity activity = one.session.activity();
    const bool isUnderWay = activity == Activity::Working || activity == Activity::Waiting;
    if (!isUnderWay) {
        one.journal.reset();
        one.caller.reset();
    }
    const Run run{.agent = key.first,
                  .session = key.second,
                  .activity = activity,
                  .project = projectName(one.origin.folder),
                  .origin = one.origin,
                  .isFollowed = one.journal != nullptr};
    // An outcome has its time once, whatever comes after it.
    if (const Run* known = m_runs.find(run); isUnderWay || known == nullptr || known->activity != activity)
        m_runs.report(run);
}

} // namespace petyard
