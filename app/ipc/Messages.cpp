#include "ipc/Messages.h"

#include "core/Text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace petyard {
namespace {

QByteArray jsonLine(const QJsonObject& message)
{
    return QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

Reply Reply::list(const QByteArray& json)
{
    constexpr qsizetype longFrom = qsizetype{256} * 1024;
    const Reply encoded{.longValue = json};
    return json.size() < longFrom ? success(encoded.parsedValue()) : encoded;
}

QJsonValue Reply::parsedValue() const
{
    return longValue.isEmpty() ? value : QJsonDocument::fromJson(longValue).array();
}

Reply quittingReply()
{
    return {.code = Reply::Refused, .error = Text::tr("Petyard is quitting. Nothing was changed."), .isQuitting = true};
}

QByteArray toLine(const Request& request)
{
    return jsonLine({{"verb", request.verb},
                     {"arguments", QJsonArray::fromStringList(request.arguments)},
                     {"options", request.options}});
}

QByteArray toLine(const Reply& reply)
{
    QJsonObject message{{"code", reply.code}, {"value", reply.value}, {"error", reply.error}};
    if (!reply.warning.isEmpty())
        message["warning"] = reply.warning;
    if (reply.isOutcomeUnknown)
        message["outcomeUnknown"] = true;
    if (reply.isQuitting)
        message["quitting"] = true;
    if (reply.longValue.isEmpty())
        return jsonLine(message);
    message.remove("value");
    return jsonLine(message).chopped(2) + R"(,"value":)" + reply.longValue + "}\n";
}

Result<Request> parseRequest(const QByteArray& line)
{
    const QJsonObject message = QJsonDocument::fromJson(line).object();
    if (!message["verb"].isString())
        return Error{Text::tr("A request is one line of JSON with a \"verb\".")};
    return Request{message["verb"].toString(), message["arguments"].toVariant().toStringList(),
                   message["options"].toObject()};
}

Reply parseReply(const QByteArray& line)
{
    const QJsonObject message = QJsonDocument::fromJson(line).object();
    const int code = message["code"].toInt(-1);
    if (code < Reply::Success || code > Reply::WrongUsage)
        return Reply::refusal({Text::tr("The running Petyard gave an answer that cannot be read."), true});
    return {static_cast<Reply::Code>(code),     message["value"],
            message["error"].toString(),        message["warning"].toString(),
            message["outcomeUnknown"].toBool(), message["quitting"].toBool()};
}

} // namespace petyard
