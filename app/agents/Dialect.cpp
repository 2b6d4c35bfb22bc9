#include "agents/Dialect.h"

#include "core/Text.h"

#include <QDir>

namespace petyard {
namespace {

QString configFile(const char* variable, const QString& usualFolder, const QString& name)
{
    const QString chosen = qEnvironmentVariable(variable);
    return QDir(chosen.isEmpty() ? QDir::home().filePath(usualFolder) : chosen).absoluteFilePath(name);
}

} // namespace

std::optional<Dialect> Dialect::of(Agent agent)
{
    // Only events that merely observe belong here. WorktreeCreate, for one, would replace git's own work.
    const QList<Event> shared{{"UserPromptSubmit", Activity::Working},
                              {"PreToolUse", Activity::Working},
                              {"PostToolUse", Activity::Working},
                              {"PermissionRequest", Activity::Waiting},
                              {"Stop", Activity::Done}};
    switch (agent) {
    case Agent::Claude:
        return Dialect{.file = configFile("CLAUDE_CONFIG_DIR", ".claude", "settings.json"),
                       .events = shared + QList<Event>{{"PostToolUseFailure", Activity::Working},
                                                       {"Notification", Activity::Waiting},
                                                       {"StopFailure", Activity::Error},
                                                       {"SessionEnd", Activity::Idle}},
                       .timeout = 5};
    case Agent::Codex:
        return Dialect{.file = configFile("CODEX_HOME", ".codex", "hooks.json"),
                       .events = shared,
                       .timeout = 5,
                       .afterInstalling =
                           Text::tr("Type /hooks in Codex and trust the new hooks: it skips them until you do.")};
    case Agent::Gemini:
        return Dialect{.file = QDir::home().filePath(".gemini/settings.json"),
                       .events = {{"BeforeAgent", Activity::Working},
                                  {"BeforeTool", Activity::Working},
                                  {"AfterTool", Activity::Working},
                                  {"Notification", Activity::Waiting},
                                  {"AfterAgent", Activity::Done},
                                  {"SessionEnd", Activity::Idle}},
                       .timeout = 5000,
                       .expectsJson = true};
    case Agent::Cursor:
        return Dialect{.file = QDir::home().filePath(".cursor/hooks.json"),
                       .events = {{"postToolUse", Activity::Working},
                                  {"afterFileEdit", Activity::Working},
                                  {"afterShellExecution", Activity::Working},
                                  {"stop", Activity::Done}},
                       .hasGroups = false,
                       .expectsJson = true};
    case Agent::Mcp:
        break;
    }
    return std::nullopt;
}

QString titleOf(Agent agent)
{
    const QStringList titles{"Claude Code", "Codex", "Gemini CLI", "Cursor", Text::tr("MCP client")};
    return titles[static_cast<qsizetype>(agent)];
}

} // namespace petyard
