#pragma once

#include "agents/Activity.h"
#include "core/Friend.h"

namespace petyard {

/// How one agent's hooks are registered, and what their events mean.
struct Dialect {
    struct Event {
        QString name;
        Activity activity; ///< Unless the event's details say otherwise.
    };

    QString file;
    QList<Event> events;
    /// Hooks lie in groups that can have a matcher. Otherwise they lie bare, in a file that states its version.
    bool hasGroups = true;
    int timeout = 0; ///< In the agent's own unit; 0 for none.
    bool expectsJson = false;
    QString afterInstalling;

    /// Empty for `Mcp`, which has no hooks.
    static std::optional<Dialect> of(Agent agent);
};

/// The product's name.
QString titleOf(Agent agent);

} // namespace petyard
