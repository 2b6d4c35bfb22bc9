#pragma once

#include "core/Talk.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPointer>
#include <QRegularExpression>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace petyard::testing {

/// A model's server on the loopback interface, which gives whatever answer it is handed.
class ModelServer : public QTcpServer {
public:
    struct Answer {
        QByteArray body;
        int status = 200;
        bool stalls = false;   ///< After the body, it waits for `goOn`.
        bool trickles = false; ///< One byte to a chunk and a packet.
        QByteArray header;
    };

    struct Heard {
        QByteArray head;
        QJsonDocument body;
    };

    ModelServer()
    {
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* client = nextPendingConnection();
            connect(client, &QTcpSocket::readyRead, this, [this, client] { hear(client); });
        });
    }

    QString url() const { return QString("http://127.0.0.1:%1").arg(serverPort()); }
    bool hasClient() const { return !m_client.isNull() && m_client->state() == QAbstractSocket::ConnectedState; }
    void goOn(const QByteArray& rest, bool stalls = false) { sendBody({.body = rest, .stalls = stalls}); }

    static QByteArray piece(Protocol protocol, const QString& text)
    {
        const QJsonObject part{{"content", text}};
        if (protocol == Protocol::Ollama)
            return QJsonDocument({{"message", part}, {"done", false}}).toJson(QJsonDocument::Compact) + '\n';
        const QJsonObject event{{"choices", QJsonArray{QJsonObject{{"delta", part}}}}};
        return "data: " + QJsonDocument(event).toJson(QJsonDocument::Compact) + "\n\n";
    }

    static QByteArray ending(Protocol protocol)
    {
        return protocol == Protocol::Ollama
                   ? "{\"done\":true}\n"
                   : "data: {\"choices\":[{\"delta\":{},\"finish_reason\":\"stop\"}]}\n\ndata: [DONE]\n\n";
    }

    Answer answer;
    QList<Heard> heard;

private:
    void hear(QTcpSocket* client)
    {
        const QByteArray request = client->peek(client->bytesAvailable());
        const qsizetype headEnd = request.indexOf("\r\n\r\n");
        const QRegularExpression length("content-length: (\\d+)", QRegularExpression::CaseInsensitiveOption);
        if (headEnd < 0 || request.size() < headEnd + 4 + length.match(request.left(headEnd)).captured(1).toInt())
            return;
        client->skip(request.size());
        heard.append({request.left(headEnd), QJsonDocument::fromJson(request.mid(headEnd + 4))});
        m_client = client;
        client->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        client->write("HTTP/1.1 " + QByteArray::number(answer.status) + " Status\r\n" + answer.header +
                      "Transfer-Encoding: chunked\r\nConnection: close\r\n\r\n");
        sendBody(answer);
    }

    void sendBody(Answer rest)
    {
        if (!hasClient())
            return;
        const QByteArray chunk = rest.trickles ? rest.body.left(1) : rest.body;
        rest.body.remove(0, chunk.size());
        if (!chunk.isEmpty())
            m_client->write(QByteArray::number(chunk.size(), 16) + "\r\n" + chunk + "\r\n");
        m_client->flush();
        if (!rest.body.isEmpty()) {
            QTimer::singleShot(1, m_client, [this, rest] { sendBody(rest); });
        } else if (!rest.stalls) {
            m_client->write("0\r\n\r\n");
            m_client->disconnectFromHost();
        }
    }

    QPointer<QTcpSocket> m_client;
};

} // namespace petyard::testing
