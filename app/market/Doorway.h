#pragma once

#include <QPointer>
#include <QSslConfiguration>
#include <QTcpServer>

namespace petyard::market {

/// Takes TLS connections, and bounds what each can cost: Qt's HTTP server limits neither time nor size.
class Doorway : public QTcpServer {
public:
    explicit Doorway(const QSslConfiguration& tls) : m_tls(tls) {}

private:
    void incomingConnection(qintptr descriptor) override;

    QSslConfiguration m_tls;
    /// The oldest first.
    QList<QPointer<QSslSocket>> m_guests;
};

} // namespace petyard::market
