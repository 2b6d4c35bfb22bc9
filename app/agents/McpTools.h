#pragma once

#include "ipc/Messages.h"

#include <QJsonArray>

// The tools of `petyard mcp`, each of which is a command of the table.
namespace petyard {

using AskCommand = std::function<Reply(const Request&)>;

QJsonArray mcpTools();

/// The result of `tools/call`, or nothing if there is no such tool. A refusal is a result too, for the model to read.
std::optional<QJsonObject> callMcpTool(const QString& name, const QJsonObject& arguments, const AskCommand& ask);

} // namespace petyard
