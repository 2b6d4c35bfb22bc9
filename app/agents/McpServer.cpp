#include "agents/McpServer.h"

#include "core/Text.h"
#include "petfile/Files.h"

#include <QJsonDocument>

namespace petyard {
namespace {

enum class RpcFault { Parse = -32700, InvalidRequest = -32600, NoSuchMethod = -32601, InvalidParams = -32602 };

QJsonObject rpcError(const QJsonValue& id, RpcFault fault, const QString& message)
{
    return {{"jsonrpc", "2.0"},
            {"id", id},
            {"error", QJsonObject{{"code", static_cast<int>(fault)}, {"message", message}}}};
}

QJsonObject handshake(const QString& wanted, const QString& version)
{
    const QStringList revisions{"2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"};
    return {{"protocolVersion", revisions.contains(wanted) ? wanted : revisions.last()},
            {"capabilities", QJsonObject{{"tools", QJsonObject()}}},
            {"serverInfo", QJsonObject{{"name", "petyard"}, {"version", version}}}};
}

/// Empty where the message wants no answer.
QJsonObject answerMessage(const QJsonObject& message, const QString& version, const AskCommand& ask)
{
    const QJsonValue id = message["id"];
    const QString method = message["method"].toString();
    const bool hasId = id.isString() || id.isDouble();
    if (method.isEmpty() ? message.contains("result") || message.contains("error") : id.isUndefined())
        return {};
    if (method.isEmpty() || !hasId || message["jsonrpc"] != "2.0")
        return rpcError(hasId ? id : QJsonValue(), RpcFault::InvalidRequest, Text::tr("That is no JSON-RPC request."));

    const auto result = [&id](const QJsonObject& value) {
        return QJsonObject{{"jsonrpc", "2.0"}, {"id", id}, {"result", value}};
    };
    const QJsonValue params = message["params"];
    if (method == "initialize")
        return result(handshake(params["protocolVersion"].toString(), version));
    if (method == "ping")
        return result({});
    if (method == "tools/list")
        return result({{"tools", mcpTools()}});
    // This is also how a newer client learns, from `server/discover`, to fall back to `initialize`.
    if (method != "tools/call")
        return rpcError(id, RpcFault::NoSuchMethod, Text::tr("There is no method \"%1\".").arg(shortened(method, 80)));
    const QString name = params["name"].toString();
    const std::optional<QJsonObject> called = callMcpTool(name, params["arguments"].toObject(), ask);
    return called
               ? result(*called)
               : rpcError(id, RpcFault::InvalidParams, Text::tr("There is no tool \"%1\".").arg(shortened(name, 80)));
}

QJsonDocument answerLine(const QByteArray& line, const QString& version, const AskCommand& ask)
{
    if (line.size() > mebibyte)
        return QJsonDocument(
            rpcError({}, RpcFault::InvalidRequest, Text::tr("The message is over the limit of 1 MiB.")));
    if (line.trimmed().isEmpty())
        return {};
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(line, &fault);
    if (document.isNull())
        return QJsonDocument(rpcError({}, RpcFault::Parse, fault.errorString()));
    const QJsonArray batch = document.array();
    if (batch.isEmpty()) {
        const QJsonObject answer = answerMessage(document.object(), version, ask);
        return answer.isEmpty() ? QJsonDocument() : QJsonDocument(answer);
    }
    // Revision 2025-03-26 has batches.
    QJsonArray answers;
    for (const QJsonValue message : batch) {
        if (const QJsonObject answer = answerMessage(message.toObject(), version, ask); !answer.isEmpty())
            answers.append(answer);
    }
    return answers.isEmpty() ? QJsonDocument() : QJsonDocument(answers);
}

/// Of a line that is too long, it keeps only enough to show that.
QByteArray readBoundedLine(std::FILE* input)
{
    QByteArray line;
    for (int byte = std::getc(input); byte != EOF && byte != '\n'; byte = std::getc(input)) {
        if (line.size() <= mebibyte)
            line += static_cast<char>(byte);
    }
    return line;
}

} // namespace

void serveMcp(std::FILE* input, std::FILE* output, const QString& version, const AskCommand& ask)
{
    while (std::feof(input) == 0 && std::ferror(input) == 0 && std::ferror(output) == 0) {
        if (const QJsonDocument answer = answerLine(readBoundedLine(input), version, ask); !answer.isNull()) {
            std::fprintf(output, "%s\n", answer.toJson(QJsonDocument::Compact).constData());
            std::fflush(output);
        }
    }
}

} // namespace petyard
