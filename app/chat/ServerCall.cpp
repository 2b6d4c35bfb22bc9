#include "chat/ServerCall.h"

#include "chat/Address.h"
#include "chat/Keys.h"
#include "core/Text.h"

#include <QJsonDocument>
#include <QNetworkReply>

namespace petyard {
namespace {

constexpr qint64 mostBytes = qint64{16} * 1024 * 1024;
/// Anthropic wants a limit. This is about as much as a reply may hold.
constexpr int mostTokens = 4096;

} // namespace

ServerCall::ServerCall(const Provider& provider, QString key, QObject* parent)
    : ModelCall(provider, parent), m_key(std::move(key)), m_stream(provider.type)
{
    // Neither the key nor the conversation goes to another host.
    m_network.setRedirectPolicy(QNetworkRequest::SameOriginRedirectPolicy);
}

void ServerCall::chat(const QJsonArray& messages)
{
    m_isChat = true;
    QJsonObject body{{"model", provider().model}, {"messages", messages}, {"stream", true}};
    if (provider().type == Protocol::Anthropic) {
        QJsonArray turns = messages;
        if (messages[0]["role"] == "system")
            body["system"] = turns.takeAt(0).toObject().value("content");
        body["messages"] = turns;
        body["max_tokens"] = mostTokens;
    }
    begin(QJsonDocument(body).toJson(QJsonDocument::Compact));
}

Error ServerCall::silenceFault() const
{
    if (m_reply == nullptr)
        return {tr("The system's keychain did not answer.")};
    return {tr("%1 was silent for %2 s.").arg(provider().url.authority(), QString::number(provider().timeoutSeconds))};
}

QString ServerCall::withoutSecrets(QString text) const
{
    // A server may echo the key in its complaint.
    return m_key.isEmpty() ? text : text.replace(m_key, "…");
}

void ServerCall::hangUp()
{
    if (m_reply != nullptr) {
        m_reply->disconnect(this);
        m_reply->abort();
    }
}

void ServerCall::begin(QByteArray payload)
{
    noteActivity();
    QTimer::singleShot(0, this, [this, payload = std::move(payload)] {
        if (!m_key.isEmpty())
            return send(payload);
        keys::read(provider(), this, [this, payload](const Result<QString>& key) {
            if (!key)
                return finish(key.error());
            m_key = *key;
            send(payload);
        });
    });
}

void ServerCall::send(const QByteArray& payload)
{
    if (isFinished())
        return;
    QNetworkRequest request(m_isChat ? chatEndpoint(provider()) : modelsEndpoint(provider()));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setHeader(QNetworkRequest::UserAgentHeader, "Petyard");
    request.setMaximumRedirectsAllowed(3);
    const bool isAnthropic = provider().type == Protocol::Anthropic;
    if (isAnthropic)
        request.setRawHeader("anthropic-version", "2023-06-01");
    if (!m_key.isEmpty())
        request.setRawHeader(isAnthropic ? "x-api-key" : "Authorization",
                             (isAnthropic ? "" : "Bearer ") + m_key.toLatin1());
    m_reply = m_isChat ? m_network.post(request, payload) : m_network.get(request);
    connect(m_reply, &QNetworkReply::readyRead, this, &ServerCall::read);
    connect(m_reply, &QNetworkReply::finished, this, &ServerCall::conclude);
    noteActivity();
}

void ServerCall::read()
{
    if (isFinished())
        return;
    noteActivity();
    const QByteArray bytes = m_reply->readAll();
    m_received += bytes.size();
    if (m_received > mostBytes)
        return finish(Error{tr("The server's answer is over the limit of 16 MiB.")});
    if (!m_isChat || httpStatus() != 200) {
        m_body += bytes;
        return;
    }
    const qsizetype before = text().size();
    m_stream.feed(bytes);
    if (m_stream.isOver())
        finishReply(m_stream.fault());
    else if (text().size() != before)
        emit grew();
}

void ServerCall::conclude()
{
    if (m_reply->bytesAvailable() > 0)
        read();
    if (httpStatus() == 0)
        return finish(networkFault());
    if (httpStatus() != 200)
        return finish(refusal());
    if (!m_isChat)
        return finish(readModels());
    m_stream.close();
    finishReply(m_stream.fault());
}

int ServerCall::httpStatus() const
{
    return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

Error ServerCall::refusal() const
{
    const int status = httpStatus();
    const QString host = provider().url.authority();
    const QString complaint = complaintIn(QJsonDocument::fromJson(m_body));
    QString cause = tr("%1 failed (HTTP %2).");
    if (status / 100 == 3)
        cause = tr("%1 sends Petyard to another address (HTTP %2), which is not followed.");
    else if (status == 401 || status == 403)
        cause = m_key.isEmpty() ? tr("%1 wants a key (HTTP %2).") : tr("%1 refused the key (HTTP %2).");
    else if (status == 404 && !complaint.isEmpty())
        cause = tr("%1 does not know that model or address (HTTP %2).");
    else if (status == 404 || status == 405)
        cause = tr("%1 has no chat at that address (HTTP %2). An OpenAI-compatible one usually ends in /v1.");
    else if (status == 429)
        cause = tr("%1 is over a rate limit or a quota (HTTP %2).");
    cause = cause.arg(host, QString::number(status));
    return {complaint.isEmpty() ? cause : cause + ' ' + tr("The server says: %1").arg(complaint)};
}

Error ServerCall::networkFault() const
{
    const QString host = provider().url.authority();
    switch (m_reply->error()) {
    case QNetworkReply::ConnectionRefusedError:
        return {tr("%1 refused the connection. Is the server running?").arg(host)};
    case QNetworkReply::HostNotFoundError:
        return {tr("%1 cannot be found. Check the address and the network.").arg(host)};
    case QNetworkReply::InsecureRedirectError:
        return {tr("%1 sends Petyard to another address, which is not followed.").arg(host)};
    default:
        return {tr("Cannot reach %1: %2.").arg(host, m_reply->errorString())};
    }
}

std::optional<Error> ServerCall::readModels()
{
    const bool isOllama = provider().type == Protocol::Ollama;
    const QJsonDocument body = QJsonDocument::fromJson(m_body);
    if (const QString complaint = complaintIn(body); !complaint.isEmpty())
        return Error{tr("The server says: %1").arg(complaint)};
    const QJsonValue list = body.isArray() ? body.array() : body[isOllama ? "models" : "data"];
    if (list.isUndefined())
        return Error{tr("The server's answer is not a list of models. Check the provider's type and address.")};
    const QJsonArray entries = list.toArray();
    for (const QJsonValue entry : entries)
        m_models.append(singleLine(entry.toString(entry[isOllama ? "name" : "id"].toString())));
    m_models.removeAll(QString());
    m_models.sort(Qt::CaseInsensitive);
    return std::nullopt;
}

} // namespace petyard
