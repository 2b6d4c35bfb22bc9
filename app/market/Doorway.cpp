#include "market/Doorway.h"

#include "farm/trade/Wire.h"

#include <QTimer>

namespace petyard::market {
namespace {

// A farm makes one request on each connection.
constexpr int longestStayMs = 10'000;
constexpr qint64 mostBytesTaken = 256 << 10;
constexpr qsizetype mostGuests = 256;

/// The rest is read and dropped: closing on a client that is still sending would lose the answer.
void refuseAsTooLarge(QSslSocket* socket)
{
    QObject::disconnect(socket, &QIODevice::readyRead, nullptr, nullptr);
    if (socket->isTransactionStarted())
        socket->commitTransaction();
    const auto drop = [socket] { socket->readAll(); };
    QObject::connect(socket, &QIODevice::readyRead, socket, drop);
    drop();
    const QByteArray body = encoded(farm::Tidings{.objection = farm::Objection::TooLarge});
    socket->write(
        "HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Type: application/json\r\nContent-Length: " +
        QByteArray::number(body.size()) + "\r\n\r\n" + body);
}

} // namespace

void Doorway::incomingConnection(qintptr descriptor)
{
    auto* socket = new QSslSocket(this);
    if (!socket->setSocketDescriptor(descriptor))
        return socket->deleteLater();
    m_guests.removeIf([](const QSslSocket* guest) { return guest == nullptr || !guest->isValid(); });
    // Those who say nothing must not keep others out.
    if (m_guests.size() >= mostGuests)
        m_guests.takeFirst()->abort();
    m_guests.append(socket);
    QTimer::singleShot(longestStayMs, socket, &QSslSocket::abort);
    connect(socket, &QSslSocket::disconnected, socket, &QObject::deleteLater);
    connect(socket, &QIODevice::readyRead, socket, [socket, taken = qint64{0}]() mutable {
        if ((taken += socket->bytesAvailable()) > mostBytesTaken)
            refuseAsTooLarge(socket);
    });
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setSslConfiguration(m_tls);
    socket->startServerEncryption();
    addPendingConnection(socket);
}

} // namespace petyard::market
