#pragma once

#include "agents/HookEvent.h"
#include "agents/Journal.h"
#include "agents/Runs.h"

#include <map>

namespace petyard {

/// Follows each agent's session through its hooks, its journal and its process, and keeps its run up to date.
class Sessions : public QObject {
public:
    Sessions(Runs& runs, const Clock& clock) : m_runs(runs), m_clock(clock) {}

    void take(Agent agent, const HookEvent& event);

private:
    using Key = std::pair<Agent, QString>;

    /// Kept between turns too, for the folder that it began in.
    struct Followed {
        Session session;
        Origin origin;
        Millis heardAt = 0;
        std::unique_ptr<CallerWatch> caller;
        std::unique_ptr<Journal> journal;
    };

    Followed& followed(const Key& key);
    void watch(const Key& key, const HookEvent& event);
    /// `news` follows whatever the journal has to tell.
    void catchUp(const Key& key, std::optional<Happening> news = {});
    void publish(const Key& key);

    Runs& m_runs;
    const Clock& m_clock;
    std::map<Key, Followed> m_sessions;
};

} // namespace petyard
