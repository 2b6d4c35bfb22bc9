#pragma once

#include "chat/ModelCall.h"
#include "chat/ReplyStream.h"

#include <QNetworkAccessManager>

namespace petyard {

/// A request to a model's server, over HTTP.
class ServerCall final : public ModelCall {
    Q_OBJECT

public:
    ServerCall(const Provider& provider, QString key, QObject* parent);

    void chat(const QJsonArray& messages) override;
    void listModels() override { begin({}); }
    QString text() const override { return m_stream.text(); }
    QStringList models() const override { return m_models; }

private:
    Error silenceFault() const override;
    QString withoutSecrets(QString text) const override;
    void hangUp() override;

    void begin(QByteArray payload);
    void send(const QByteArray& payload);
    void read();
    void conclude();
    int httpStatus() const;
    Error refusal() const;
    Error networkFault() const;
    std::optional<Error> readModels();

    QString m_key;
    QNetworkAccessManager m_network;
    QNetworkReply* m_reply = nullptr;
    bool m_isChat = false;
    ReplyStream m_stream;
    QByteArray m_body; ///< Of anything but a streamed reply.
    qint64 m_received = 0;
    QStringList m_models;
};

} // namespace petyard
