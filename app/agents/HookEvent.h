#pragma once

#include "agents/Origin.h"
#include "agents/Session.h"
#include "core/Friend.h"

namespace petyard {

/// All that a hook passes on. It holds no prompt, and of a tool's input only a short digest.
struct HookEvent {
    Happening happening = Happening::Opened;
    QString session;
    ToolCall call;
    Origin origin;
    QString journal;

    /// From an agent's own JSON, and the hook's surroundings. Nothing if the event changes nothing.
    static std::optional<HookEvent> read(Agent agent, const QJsonObject& event);

    /// As it crosses the socket.
    QJsonObject toJson() const;
    static std::optional<HookEvent> fromJson(const QJsonObject& json);
};

/// A folder's own name, as a bubble can hold it.
QString projectName(const QString& folder);

} // namespace petyard
