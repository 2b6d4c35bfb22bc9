#pragma once

#include "chat/ReplyStream.h"

#include <QJsonArray>
#include <QNetworkAccessManager>
#include <QTimer>

namespace petyard {

/// One request to a provider's server. `finished` comes once, and never before the call that began it has returned.
class ModelCall : public QObject {
    Q_OBJECT

public:
    /// `key`, if not empty, is used in place of the provider's own.
    ModelCall(Provider provider, QString key, QObject* parent);

    void chat(const QJsonArray& messages);
    void listModels();
    /// Ends it now, with that as its fault.
    void stop(const Error& why) { finish(why); }

    QString text() const { return m_stream.text(); }
    const QStringList& models() const { return m_models; }
    const std::optional<Error>& fault() const { return m_fault; }

signals:
    void grew();
    void finished();

private:
    void begin(QByteArray payload);
    void send(const QByteArray& payload);
    void read();
    void conclude();
    int httpStatus() const;
    Error refusal() const;
    Error networkFault() const;
    std::optional<Error> readModels();
    void finish(std::optional<Error> fault);

    Provider m_provider;
    QString m_key;
    QNetworkAccessManager m_network;
    QNetworkReply* m_reply = nullptr;
    QTimer m_silence;
    bool m_isChat = false;
    ReplyStream m_stream;
    QByteArray m_body; ///< Of anything but a streamed reply.
    qint64 m_received = 0;
    QStringList m_models;
    bool m_finished = false;
    std::optional<Error> m_fault;
};

} // namespace petyard
