#pragma once

#include "market/Desk.h"

#include <QElapsedTimer>
#include <QHttpServer>
#include <QSslConfiguration>

namespace petyard::market {

/// `POST /join` and `POST /sync`, over TLS.
class Server {
public:
    Server(const farm::Rules& rules, MarketBook& book);

    /// Gives the port, which the system chooses if it is 0.
    Result<quint16> listen(const QHostAddress& host, quint16 port, const QSslConfiguration& tls);

private:
    /// So many requests at once, and so many more each second.
    struct Pace {
        qint64 burst;
        qint64 perSecond;
    };

    farm::Tidings serve(const QHttpServerRequest& request, bool isKnock);
    bool allows(const QString& who, Pace pace);

    const farm::Rules& m_rules;
    MarketBook& m_book;
    QHttpServer m_http;
    QElapsedTimer m_clock;
    /// When each member or address will have its whole burst again.
    QHash<QString, qint64> m_restedAt;
};

} // namespace petyard::market
