#pragma once

#include "core/Friend.h"
#include "core/Result.h"

// Petyard's hooks in an agent's own settings file.
namespace petyard {

/// `Stale` hooks call a `petyard` or name a data folder that lies elsewhere, or some of them are missing.
enum class HookState { NotInstalled, Installed, Stale, Unreadable };

template <>
struct Names<HookState> {
    static constexpr std::array words{"not-installed", "installed", "stale", "unreadable"};
};

struct HookCheck {
    HookState state = HookState::NotInstalled;
    QString path;
    QString problem; ///< Why the file is unreadable.
};

/// A change that is worked out, and not yet written.
struct HookEdit {
    struct Entry {
        QString event;
        QString command;
    };

    QString path;
    QList<Entry> added;
    QList<Entry> removed;
    QByteArray contents; ///< Empty to delete the file.
    QString backup;      ///< Where the file is copied to first. Empty if there is nothing to keep.

    bool changesAnything() const { return !added.isEmpty() || !removed.isEmpty(); }
    /// Replaces the file in one step. A link to it, and its permissions, stay.
    Status write() const;
};

/// The `petyard` that lies beside the running program, or a bundle's launcher for it.
QString hookProgram();
/// What an MCP client has to start, as a shell would take it.
QString mcpCommand();

HookCheck checkHooks(Agent agent, const QString& program = hookProgram());
Result<HookEdit> planHookInstallation(Agent agent, const QString& program = hookProgram());
Result<HookEdit> planHookRemoval(Agent agent);

} // namespace petyard
