#include "ipc/Server.h"

#include <QDeadlineTimer>
#include <QLocalSocket>
#include <QPointer>

namespace petyard {
namespace {

/// A socket's path holds about 107 bytes, and Qt first binds in a folder of its own beside it.
constexpr qsizetype maxSocketPath = 90;
constexpr int goodbyeMs = 2000;
constexpr qint64 maxRequestBytes = qint64{1024} * 1024;

void answer(QLocalSocket* client, const Reply& reply)
{
    client->write(toLine(reply));
    client->flush();
}

} // namespace

Server::Server(const Folders& folders, RequestHandler handler) : m_path(folders.socket()), m_handler(std::move(handler))
{
    m_server.setSocketOptions(QLocalServer::UserAccessOption);
    connect(&m_server, &QLocalServer::newConnection, this, &Server::accept);
}

Server::~Server()
{
    close();
    const QDeadlineTimer deadline(goodbyeMs);
    for (QLocalSocket* client : m_server.findChildren<QLocalSocket*>()) {
        if (client->state() == QLocalSocket::ConnectedState)
            answer(client, quittingReply());
        while (client->bytesToWrite() > 0 && client->waitForBytesWritten(static_cast<int>(deadline.remainingTime()))) {
        }
    }
}

void Server::close()
{
    if (m_server.isListening())
        QFile::remove(m_path);
    m_server.close();
}

Status Server::listen()
{
    QFile::remove(m_path);
    QString path = m_path;
    if (QFile::encodeName(m_path).size() > maxSocketPath) {
        m_shortFolder.emplace("/tmp/petyard-XXXXXX");
        path = m_shortFolder->filePath("socket");
        if (!m_shortFolder->isValid() || !QFile::link(path, m_path))
            return Error{tr("Cannot create the socket %1.").arg(m_path)};
    }
    if (!m_server.listen(path))
        return Error{tr("Cannot create the socket %1: %2.").arg(m_path, m_server.errorString())};
    return Done{};
}

void Server::accept()
{
    while (QLocalSocket* client = m_server.nextPendingConnection()) {
        client->setReadBufferSize(maxRequestBytes);
        connect(client, &QLocalSocket::readyRead, this, [this, client] { read(client); });
        connect(client, &QLocalSocket::disconnected, client, &QObject::deleteLater);
    }
}

void Server::read(QLocalSocket* client)
{
    while (m_server.isListening() && client->canReadLine()) {
        const Result<Request> request = parseRequest(client->readLine());
        if (!request) {
            answer(client, Reply::wrongUsage(request.error().message));
            continue;
        }
        if (request->verb == pingVerb) {
            answer(client, Reply::success());
            continue;
        }
        m_handler(*request, [asker = QPointer(client)](const Reply& reply) {
            if (asker)
                answer(asker, reply);
        });
    }
    if (client->bytesAvailable() >= maxRequestBytes) {
        answer(client, Reply::wrongUsage(tr("The request is over the limit of 1 MiB.")));
        client->abort();
    }
}

} // namespace petyard
