#include "web/Fetcher.h"

#include "core/Text.h"
#include "web/Addresses.h"

#include <QBuffer>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QNetworkReply>
#include <QTimer>

namespace petyard {
namespace {

constexpr int mostRedirects = 5;
constexpr int lookAroundMs = 50;
constexpr qint64 tellingBytes = 16;
/// Against a server that sends a byte now and then.
constexpr qint64 fewestBytesPerSilence = 4 * kibibyte;

Finding failedLink(const QUrl& address, const QString& cause)
{
    return {FindingCode::LinkFailed, address.host(), cause};
}

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

} // namespace

Checked<QUrl> Fetcher::download(const QUrl& address, QIODevice& into, const Limit& limit)
{
    Status allowed = checkGivenAddress(address);
    QUrl next = address;
    for (int redirects = 0; allowed && redirects <= mostRedirects; ++redirects) {
        const Checked<QUrl> onward = request(next, into, limit);
        if (!onward || onward->isEmpty())
            return onward ? next : onward;
        allowed = checkOnwardAddress(next, *onward);
        next = *onward;
    }
    return allowed ? failedLink(address, Text::tr("it leads on and on, and never to a file."))
                   : Finding{FindingCode::LinkRefused, address.host(), allowed.error().message};
}

Checked<QByteArray> Fetcher::read(const QUrl& address, qint64 maxBytes)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    const Checked<QUrl> fetched = download(address, buffer, [maxBytes](const QByteArray&) { return maxBytes; });
    return fetched ? Checked<QByteArray>(buffer.data()) : fetched.error();
}

Checked<QUrl> Fetcher::request(const QUrl& address, QIODevice& into, const Limit& limit)
{
    if (m_cancelled && m_cancelled())
        return cancellation({});
    QNetworkRequest asked(address);
    asked.setHeader(QNetworkRequest::UserAgentHeader, "Petyard/" PETYARD_VERSION);
    asked.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    asked.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    const std::unique_ptr<QNetworkReply> reply(m_network.get(asked));
    reply->setReadBufferSize(mebibyte);
    QEventLoop loop;
    QTimer lookAround;
    lookAround.start(lookAroundMs);
    QObject::connect(&lookAround, &QTimer::timeout, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);

    QElapsedTimer silence;
    silence.start();
    QElapsedTimer sinceTold = silence;
    qint64 received = 0;
    qint64 receivedBeforeSilence = 0;
    qint64 maxBytes = 0;
    for (bool isOver = false; !isOver;) {
        loop.exec();
        isOver = reply->isFinished();
        const int status = statusOf(*reply);
        if (m_cancelled && m_cancelled())
            return cancellation({});
        if (status / 100 == 3 && reply->hasRawHeader("Location"))
            return address.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
        if (status == 404 || status == 410)
            return failedLink(address, Text::tr("there is nothing at that link (HTTP %1).").arg(status));
        if (status >= 300)
            return failedLink(address, Text::tr("the server refused (HTTP %1).").arg(status));
        if (silence.hasExpired(longestSilence.count()))
            return failedLink(address, Text::tr("the server has stopped answering."));
        if (received == 0 && reply->bytesAvailable() < tellingBytes && !isOver)
            continue;
        const QByteArray bytes = reply->readAll();
        maxBytes = received == 0 ? limit(bytes) : maxBytes;
        received += bytes.size();
        const qint64 expected = reply->header(QNetworkRequest::ContentLengthHeader).toLongLong();
        if (std::max(received, expected) > maxBytes)
            return oversizedFile(address.fileName(), maxBytes);
        if (into.write(bytes) != bytes.size())
            return Finding{FindingCode::WriteFailed, address.fileName(),
                           Text::tr("cannot be saved: %1.").arg(into.errorString())};
        if (received - receivedBeforeSilence >= fewestBytesPerSilence) {
            receivedBeforeSilence = received;
            silence.restart();
        }
        if (progress && sinceTold.hasExpired(lookAroundMs)) {
            sinceTold.restart();
            progress(received, expected);
        }
    }
    return reply->error() == QNetworkReply::NoError
               ? Checked<QUrl>(QUrl())
               : failedLink(address, Text::tr("the download failed: %1.").arg(reply->errorString()));
}

} // namespace petyard
