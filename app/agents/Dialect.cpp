#include "agents/Dialect.h"

#include "core/Text.h"

#include <QDir>

namespace petyard {
namespace {

QString chosenFolder(const char* variable, const QString& usual)
{
    const QString chosen = qEnvironmentVariable(variable);
    return QDir(chosen.isEmpty() ? QDir::home().filePath(usual) : chosen).absolutePath();
}

} // namespace

QString Dialect::folderOf(Agent agent)
{
    switch (agent) {
    case Agent::Claude:
        return chosenFolder("CLAUDE_CONFIG_DIR", ".claude");
    case Agent::Codex:
        return chosenFolder("CODEX_HOME", ".codex");
    case Agent::Gemini:
        return chosenFolder("GEMINI_CLI_HOME", ".") + "/.gemini";
    case Agent::Copilot:
        return chosenFolder("COPILOT_HOME", ".copilot");
    case Agent::OpenCode:
        return chosenFolder("XDG_CONFIG_HOME", ".config") + "/opencode";
    default:
        return QDir::home().filePath('.' + nameOf(agent));
    }
}

std::optional<Dialect> Dialect::of(Agent agent)
{
    using enum Happening;
    // Only events that merely observe belong here. WorktreeCreate, for one, would replace git's own work.
    const QList<Event> shared{{"UserPromptSubmit", Prompt},
                              {"PreToolUse", ToolBegan},
                              {"PostToolUse", ToolEnded},
                              {"SubagentStop", SubagentEnded},
                              {"Stop", Stop},
                              {"SessionEnd", Closed}};
    const QList<Event> asking{{"PermissionRequest", Request}, {"SubagentStart", SubagentBegan}};
    const QList<Event> notifying{{"PostToolUseFailure", ToolEnded}, {"Notification", StillAsks}};
    const QString folder = folderOf(agent);
    switch (agent) {
    case Agent::Claude:
        return Dialect{.file = folder + "/settings.json",
                       .events = shared + asking + notifying + QList<Event>{{"StopFailure", Failure}},
                       .timeout = 5};
    case Agent::Codex:
        return Dialect{.file = folder + "/hooks.json",
                       .events = shared + asking + QList<Event>{{"Interrupt", Interrupt}},
                       // The most that it allows for Interrupt and SessionEnd.
                       .timeout = 3,
                       .afterInstalling =
                           Text::tr("Type /hooks in Codex and trust the new hooks: it skips them until you do.")};
    case Agent::Gemini:
        return Dialect{.file = folder + "/settings.json",
                       .events = {{"BeforeAgent", Prompt},
                                  {"BeforeTool", ToolBegan},
                                  {"AfterTool", ToolEnded},
                                  {"Notification", Request},
                                  {"AfterAgent", Stop},
                                  {"SessionEnd", Closed}},
                       .timeout = 5000,
                       .expectsJson = true,
                       .allowsComments = true};
    case Agent::Cursor:
        return Dialect{
            .file = folder + "/hooks.json",
            .events = {{"postToolUse", Busy}, {"afterFileEdit", Busy}, {"afterShellExecution", Busy}, {"stop", Stop}},
            .layout = Layout::Bare,
            .expectsJson = true};
    case Agent::Copilot:
        // Its PermissionRequest comes also for what a rule then allows.
        return Dialect{.file = folder + "/hooks/petyard.json", .events = shared + notifying, .layout = Layout::Typed};
    case Agent::OpenCode:
        return Dialect{.file = folder + "/plugins/petyard.js", .layout = Layout::Plugin};
    case Agent::Mcp:
        break;
    }
    return std::nullopt;
}

QList<Agent> agentsWithHooks()
{
    return {Agent::Claude, Agent::Codex, Agent::Gemini, Agent::Cursor, Agent::Copilot, Agent::OpenCode};
}

QString titleOf(Agent agent)
{
    const QStringList titles{"Claude Code", "Codex",    "Gemini CLI",          "Cursor",
                             "Copilot CLI", "OpenCode", Text::tr("MCP client")};
    return titles[static_cast<qsizetype>(agent)];
}

} // namespace petyard
