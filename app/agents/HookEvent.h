#pragma once

#include "core/Friend.h"
#include "ipc/Messages.h"

namespace petyard {

/// The `status` request that an agent's event amounts to, or nothing if it changes nothing.
/// Of the event, only the session's id and the name of the project's folder go into it.
std::optional<Request> requestForHookEvent(Agent agent, const QJsonObject& event);

/// A folder's own name, as a bubble can hold it.
QString projectName(const QString& folder);

} // namespace petyard
