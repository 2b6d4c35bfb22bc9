#include "shell/Raising.h"

#include "agents/HookEvent.h"
#include "core/Text.h"
#include "core/Tools.h"

namespace petyard {
namespace {

constexpr int helperAnswerMs = 1000;

/// Gives the client that shows the pane now, or 0 if none is attached.
qint64 selectTmuxPane(const Origin& origin)
{
    const auto tmux = [&origin](const QStringList& words) {
        return outputOf("tmux", QStringList{"-S", origin.tmuxSocket} + words, helperAnswerMs).value_or("");
    };
    tmux({"select-window", "-t", origin.tmuxPane, ";", "select-pane", "-t", origin.tmuxPane});
    const QStringList listing{"list-clients", "-F", "#{client_activity} #{client_pid} #{client_name}"};
    QStringList clients = tmux(listing + QStringList{"-t", origin.tmuxPane}).split('\n', Qt::SkipEmptyParts);
    const bool isShown = !clients.isEmpty();
    clients = isShown ? clients : tmux(listing).split('\n', Qt::SkipEmptyParts);
    if (clients.isEmpty())
        return 0;
    const QString latest = *std::ranges::max_element(clients);
    if (!isShown)
        tmux({"switch-client", "-c", latest.section(' ', 2), "-t", origin.tmuxPane});
    return latest.section(' ', 1, 1).toLongLong();
}

} // namespace

Status raiseWindowOf(const Origin& origin, Senses* senses)
{
    if (origin.ancestry.isEmpty())
        return Error{Text::tr("That session has not said where it runs.")};
    const bool isInTmux = !origin.tmuxSocket.isEmpty() && !origin.tmuxPane.isEmpty();
    const qint64 client = isInTmux ? selectTmuxPane(origin) : 0;
    // tmux hands on the WINDOWID of whichever terminal started it.
    Senses::WindowHints hints{{}, isInTmux ? 0 : origin.window, projectName(origin.folder)};
    for (const ProcessId& process : client > 0 ? ancestryOf(client) : origin.ancestry) {
        if (ancestryOf(process.pid).value(0) == process)
            hints.pids.append(process.pid);
    }
    if (senses != nullptr && senses->raiseWindow(hints))
        return Done{};
    if (isInTmux && client == 0)
        return Error{Text::tr("That session is in tmux, and no terminal is attached to it.")};
    if (senses != nullptr && senses->coverage().windows)
        return Error{Text::tr("The window of that session was not found.")};
    return Error{Text::tr("This desktop does not let Petyard raise another program's window.")};
}

} // namespace petyard
