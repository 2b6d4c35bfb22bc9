#include "home/farm/Courier.h"

#include "farm/trade/Exchange.h"
#include "farm/trade/Invitation.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QTimer>

namespace petyard {
namespace {

constexpr int marketPatienceMs = 4000;
constexpr qint64 longestTidings = 8 << 20;

Result<farm::Tidings> tidingsIn(const QByteArray& body)
{
    using farm::Objection;
    const std::optional<int> version = farm::versionOf(body);
    const std::optional<farm::Tidings> tidings = farm::decoded<farm::Tidings>(body);
    const Objection objection = version && version != farm::protocolVersion ? Objection::Version
                                : tidings                                   ? tidings->objection
                                                                            : Objection::Malformed;
    if (tidings && (objection == Objection::None || objection == Objection::Removed))
        return *tidings;
    return Error{labelOf(objection)};
}

} // namespace

void postToMarket(QObject& owner, const MarketKey& key, const QString& path, const QByteArray& message,
                  const Then<farm::Tidings>& then)
{
    QUrl url = farm::urlOfAddress(key.address);
    url.setPath(path);
    QNetworkRequest request(url);
    QSslConfiguration tls = request.sslConfiguration();
    // No authority vouches for a market: the fingerprint alone does.
    tls.setCaCertificates({});
    request.setSslConfiguration(tls);
    request.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    request.setRawHeader("Authorization", "Bearer " + key.token.toUtf8().toPercentEncoding());
    request.setRawHeader("Accept-Encoding", "identity");
    request.setRawHeader("Accept-Language", "*");

    auto* network = new QNetworkAccessManager(&owner);
    QNetworkReply* reply = network->post(request, message);
    const auto fault = std::make_shared<QString>();
    const auto giveUp = [reply, fault](const QString& why) {
        *fault = why;
        reply->abort();
    };
    const auto checkCertificate = [=] {
        if (reply->sslConfiguration().peerCertificate().digest(QCryptographicHash::Sha256).toHex() ==
            key.fingerprint.toLatin1())
            reply->ignoreSslErrors();
        else
            giveUp(Text::tr("The computer at %1 is not the market of the invitation: its fingerprint differs. Nothing "
                            "was sent.")
                       .arg(key.address));
    };
    const QString unreachable = Text::tr("The market at %1 does not answer.").arg(key.address);
    QObject::connect(reply, &QNetworkReply::sslErrors, reply, checkCertificate);
    QObject::connect(reply, &QNetworkReply::encrypted, reply, checkCertificate);
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [=] {
        if (reply->bytesAvailable() > longestTidings)
            giveUp(labelOf(farm::Objection::TooLarge));
    });
    QTimer::singleShot(marketPatienceMs, reply, [=] { giveUp(unreachable); });
    QObject::connect(
        reply, &QNetworkReply::finished, &owner,
        [=] {
            network->deleteLater();
            if (!fault->isEmpty())
                return then(Error{*fault});
            // Qt counts a refusal as an error too, and numbers those from here.
            const bool isCutShort =
                reply->error() != QNetworkReply::NoError && reply->error() < QNetworkReply::ContentAccessDenied;
            then(isCutShort ? Error{unreachable} : tidingsIn(reply->readAll()));
        },
        Qt::QueuedConnection);
}

} // namespace petyard
