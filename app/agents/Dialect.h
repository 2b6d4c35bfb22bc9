#pragma once

#include "agents/Session.h"
#include "core/Friend.h"

namespace petyard {

/// How one agent's hooks are registered, and what their events mean.
struct Dialect {
    enum class Layout {
        Groups, ///< Hooks lie in groups that can have a matcher.
        Bare,   ///< They lie bare, in a file that states its version.
        Typed,  ///< The same, each with its type.
        Plugin, ///< The file is a script of ours.
    };

    struct Event {
        QString name;
        Happening happening; ///< Unless the event's details say otherwise.
    };

    QString file;
    QList<Event> events;
    Layout layout = Layout::Groups;
    int timeout = 0; ///< In the agent's own unit; 0 for none.
    bool expectsJson = false;
    bool allowsComments = false;
    QString afterInstalling;

    /// Empty for `Mcp`, which has no hooks.
    static std::optional<Dialect> of(Agent agent);
    /// Where the agent keeps its settings.
    static QString folderOf(Agent agent);
};

/// All but `Mcp`.
QList<Agent> agentsWithHooks();
/// The product's name.
QString titleOf(Agent agent);

} // namespace petyard
