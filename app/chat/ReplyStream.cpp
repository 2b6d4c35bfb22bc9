#include "chat/ReplyStream.h"

#include "core/Text.h"

#include <QJsonArray>
#include <QJsonObject>

namespace petyard {
namespace {

constexpr qsizetype longestEvent = qsizetype{1024} * 1024;

/// A string, or parts of which only the text counts.
QString textIn(const QJsonValue& content)
{
    QString text = content.toString();
    const QJsonArray parts = content.toArray();
    for (const QJsonValue part : parts) {
        if (part.isString() || part["type"].toString("text").endsWith("text"))
            text += part.toString(part["text"].toString());
    }
    return text;
}

} // namespace

QString complaintIn(const QJsonDocument& body)
{
    const QJsonValue error = body.isArray() ? body[0]["error"] : body["error"];
    if (!error.isObject())
        return error.toString();
    return error["message"].toString(QString::fromUtf8(QJsonDocument(error.toObject()).toJson(QJsonDocument::Compact)));
}

void ReplyStream::feed(QByteArrayView bytes)
{
    for (const char byte : bytes) {
        if (isOver())
            return;
        if (std::exchange(m_afterReturn, byte == '\r') && byte == '\n')
            continue;
        if (byte == '\r' || byte == '\n')
            takeLine(std::exchange(m_line, {}));
        else
            m_line += byte;
        if (m_line.size() + m_event.size() + m_unframed.size() > longestEvent)
            m_fault = {Text::tr("The server sent more than 1 MiB in one piece.")};
    }
}

void ReplyStream::close()
{
    // What is left counts only if it is whole: half an event is the cut itself, and no other fault.
    const auto isWhole = [](const QByteArray& json) { return QJsonDocument::fromJson(json).isObject(); };
    if (!isOver() && (m_protocol != Protocol::Ollama || isWhole(m_line) || !m_line.startsWith('{')))
        takeLine(std::exchange(m_line, {}));
    if (!isOver() && (isWhole(m_event) || m_event.trimmed() == "[DONE]"))
        takeEvent();
    if (!isOver() && m_text.isEmpty() && !m_unframed.isEmpty())
        takeJson(m_unframed);
    if (!isOver())
        m_fault = {Text::tr("The reply was cut short: the server stopped before its end.")};
}

QString ReplyStream::text() const
{
    // Some servers leave the thinking in the text, between these tags.
    const QString opening = "<think>";
    const QString closing = "</think>";
    QString text = m_text.trimmed();
    if (opening.startsWith(text) && !m_ended)
        return {};
    // Where the prompt's template has the opening tag, the reply has only the closing one.
    const qsizetype end = text.indexOf(closing);
    if (!text.startsWith(opening) && (end < 0 || text.first(end).contains(opening)))
        return text;
    return end < 0 ? QString() : text.mid(end + closing.size()).trimmed();
}

void ReplyStream::takeLine(const QByteArray& line)
{
    const QByteArray bare = line.startsWith("\xEF\xBB\xBF") ? line.mid(3) : line;
    const auto isField = [&bare](const char* name) { return bare.startsWith(name); };
    if (m_protocol == Protocol::Ollama) {
        if (!bare.trimmed().isEmpty())
            takeJson(bare);
    } else if (bare.isEmpty()) {
        takeEvent();
    } else if (isField("data:")) {
        m_event += bare.mid(5) + '\n';
    } else if (std::ranges::none_of(std::array{":", "event:", "id:", "retry:"}, isField)) {
        m_unframed += bare;
    }
}

void ReplyStream::takeEvent()
{
    const QByteArray data = std::exchange(m_event, {}).trimmed();
    if (data == "[DONE]")
        m_ended = true;
    else if (!data.isEmpty())
        takeJson(data);
}

void ReplyStream::takeJson(const QByteArray& json)
{
    const QJsonDocument piece = QJsonDocument::fromJson(json);
    if (const QString complaint = complaintIn(piece); !complaint.isEmpty()) {
        m_fault = {Text::tr("The server says: %1").arg(complaint)};
    } else if (!piece.isObject()) {
        m_fault = {Text::tr("The server's answer is not a chat reply. Check the provider's type and address.")};
    } else if (m_protocol == Protocol::Ollama) {
        m_text += textIn(piece["message"]["content"]);
        if (piece["done"].toBool())
            takeEnding(piece["done_reason"].toString());
    } else if (m_protocol == Protocol::Anthropic) {
        m_text +=
            piece["delta"]["text"].toString() + piece["content_block"]["text"].toString() + textIn(piece["content"]);
        const QString reason = piece["delta"]["stop_reason"].toString(piece["stop_reason"].toString());
        if (!reason.isEmpty() || piece["type"] == "message_stop")
            takeEnding(reason);
    } else {
        const QJsonValue choice = piece["choices"][0];
        const QJsonValue part = choice[choice["delta"].isObject() ? "delta" : "message"];
        m_text += textIn(part["content"]) + part["refusal"].toString();
        if (const QString reason = choice["finish_reason"].toString(); !reason.isEmpty())
            takeEnding(reason);
    }
    keepToLimit();
}

void ReplyStream::takeEnding(const QString& reason)
{
    m_ended = true;
    if (QStringList{"length", "max_tokens", "model_context_window_exceeded"}.contains(reason))
        m_fault = {Text::tr("The reply was cut short: the model reached its limit of length.")};
    else if (QStringList{"content_filter", "error", "refusal"}.contains(reason))
        m_fault = {Text::tr("The server ended the reply early (%1).").arg(reason)};
}

void ReplyStream::keepToLimit()
{
    const QString reply = text();
    if (reply.size() <= m_sizeThatFits)
        return;
    const qsizetype room = Message::longestReply - characterCount(reply);
    m_sizeThatFits = reply.size() + room;
    if (room < 0) {
        m_text = shortened(reply, Message::longestReply);
        m_fault = {Text::tr("The reply was cut short at %1 characters.").arg(Message::longestReply)};
    }
}

} // namespace petyard
