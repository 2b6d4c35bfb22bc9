#include "chat/ModelCall.h"

#include "chat/Address.h"
#include "chat/Keys.h"
#include "core/Text.h"

#include <QJsonDocument>
#include <QNetworkReply>

namespace petyard {
namespace {

constexpr qint64 mostBytes = qint64{16} * 1024 * 1024;
constexpr int longestFault = 500;

} // namespace

ModelCall::ModelCall(Provider provider, QString key, QObject* parent)
    : QObject(parent), m_provider(std::move(provider)), m_key(std::move(key)), m_stream(m_provider.type)
{
    // Neither the key nor the conversation goes to another host.
    m_network.setRedirectPolicy(QNetworkRequest::SameOriginRedirectPolicy);
    m_silence.setSingleShot(true);
    m_silence.setInterval(std::chrono::seconds(m_provider.timeoutSeconds));
    connect(&m_silence, &QTimer::timeout, this, [this] {
        finish(Error{m_reply == nullptr
                         ? tr("The system's keychain did not answer.")
                         : tr("%1 was silent for %2 s.")
                               .arg(m_provider.url.authority(), QString::number(m_provider.timeoutSeconds))});
    });
}

void ModelCall::chat(const QJsonArray& messages)
{
    m_isChat = true;
    begin(QJsonDocument({{"model", m_provider.model}, {"messages", messages}, {"stream", true}})
              .toJson(QJsonDocument::Compact));
}

void ModelCall::listModels()
{
    begin({});
}

void ModelCall::begin(QByteArray payload)
{
    m_silence.start();
    QTimer::singleShot(0, this, [this, payload = std::move(payload)] {
        if (!m_key.isEmpty())
            return send(payload);
        keys::read(m_provider, this, [this, payload](const Result<QString>& key) {
            if (!key)
                return finish(key.error());
            m_key = *key;
            send(payload);
        });
    });
}

void ModelCall::send(const QByteArray& payload)
{
    if (m_finished)
        return;
    QNetworkRequest request(m_isChat ? chatEndpoint(m_provider) : modelsEndpoint(m_provider));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setHeader(QNetworkRequest::UserAgentHeader, "Petyard");
    request.setMaximumRedirectsAllowed(3);
    if (!m_key.isEmpty())
        request.setRawHeader("Authorization", "Bearer " + m_key.toLatin1());
    m_reply = m_isChat ? m_network.post(request, payload) : m_network.get(request);
    connect(m_reply, &QNetworkReply::readyRead, this, &ModelCall::read);
    connect(m_reply, &QNetworkReply::finished, this, &ModelCall::conclude);
    m_silence.start();
}

void ModelCall::read()
{
    if (m_finished)
        return;
    m_silence.start();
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
        finish(m_stream.fault());
    else if (text().size() != before)
        emit grew();
}

void ModelCall::conclude()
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
    finish(m_stream.fault());
}

int ModelCall::httpStatus() const
{
    return m_reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

Error ModelCall::refusal() const
{
    const int status = httpStatus();
    const QString host = m_provider.url.authority();
    const QString complaint = complaintIn(QJsonDocument::fromJson(m_body).object());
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

Error ModelCall::networkFault() const
{
    const QString host = m_provider.url.authority();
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

std::optional<Error> ModelCall::readModels()
{
    const bool isOllama = m_provider.type == Protocol::Ollama;
    const QJsonObject body = QJsonDocument::fromJson(m_body).object();
    if (const QString complaint = complaintIn(body); !complaint.isEmpty())
        return Error{tr("The server says: %1").arg(complaint)};
    if (!body.contains(isOllama ? "models" : "data"))
        return Error{tr("The server's answer is not a list of models. Check the provider's type and address.")};
    const QJsonArray entries = body[isOllama ? "models" : "data"].toArray();
    for (const QJsonValue entry : entries)
        m_models.append(singleLine(entry[isOllama ? "name" : "id"].toString()));
    m_models.removeAll(QString());
    m_models.sort(Qt::CaseInsensitive);
    return std::nullopt;
}

void ModelCall::finish(std::optional<Error> fault)
{
    if (std::exchange(m_finished, true))
        return;
    if (!fault && m_isChat && text().isEmpty())
        fault = {tr("The model's reply was empty.")};
    if (fault) {
        // A server may echo the key in its complaint.
        const QString safe = m_key.isEmpty() ? fault->message : fault->message.replace(m_key, "…");
        m_fault = {shortened(singleLine(safe), longestFault)};
    }
    m_silence.stop();
    if (m_reply != nullptr) {
        m_reply->disconnect(this);
        m_reply->abort();
    }
    emit finished();
}

} // namespace petyard
