#pragma once

#include "agents/HookFile.h"
#include "home/screen/ScreenCommands.h"

namespace petyard {

struct ReportStatus {
    Run news;
    std::optional<QString> who; ///< Else whoever has the agent.
    bool toAllRuns = false;     ///< Every run of that friend takes the activity.

    Result<Showing> run(const Context& context) const;
};

struct EditHooks {
    Agent agent = Agent::Claude;
    bool installs = true;
    bool preview = false;

    Result<HookEdit> run(const Context& context) const;
};

QList<Command> agentCommands();

} // namespace petyard
