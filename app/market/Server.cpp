#include "market/Server.h"

#include "market/Doorway.h"

#include <QTextStream>

namespace petyard::market {
namespace {

QHttpServerResponse responseOf(const farm::Tidings& tidings)
{
    using enum farm::Objection;
    using Code = QHttpServerResponse::StatusCode;
    static const QMap<farm::Objection, Code> codes{{None, Code::Ok},
                                                   {Stranger, Code::Unauthorized},
                                                   {Removed, Code::Forbidden},
                                                   {Invitation, Code::Forbidden},
                                                   {Version, Code::BadRequest},
                                                   {Malformed, Code::BadRequest},
                                                   {TooOften, Code::TooManyRequests},
                                                   {MarketFault, Code::ServiceUnavailable}};
    return {"application/json", encoded(tidings), codes.value(tidings.objection, Code::Conflict)};
}

farm::Tidings tidingsFor(Desk& desk, const QString& token, const QString& member, const QByteArray& body, bool isKnock)
{
    if (!isKnock && member.isEmpty())
        return {.objection = farm::Objection::Stranger};
    if (farm::versionOf(body).value_or(farm::protocolVersion) != farm::protocolVersion)
        return {.objection = farm::Objection::Version};
    if (const auto knock = isKnock ? farm::decoded<farm::Knock>(body) : std::nullopt)
        return desk.admit(token, *knock);
    if (const auto postbag = isKnock ? std::nullopt : farm::decoded<farm::Postbag>(body))
        return desk.sync(member, *postbag);
    return {.objection = farm::Objection::Malformed};
}

} // namespace

Server::Server(const farm::Rules& rules, MarketBook& book) : m_rules(rules), m_book(book)
{
    m_clock.start();
    m_http.route("/join", QHttpServerRequest::Method::Post,
                 [this](const QHttpServerRequest& request) { return responseOf(serve(request, true)); });
    m_http.route("/sync", QHttpServerRequest::Method::Post,
                 [this](const QHttpServerRequest& request) { return responseOf(serve(request, false)); });
}

Result<quint16> Server::listen(const QHostAddress& host, quint16 port, const QSslConfiguration& tls)
{
    auto doorway = std::make_unique<Doorway>(tls);
    if (!doorway->listen(host, port))
        return Error{doorway->errorString()};
    const quint16 chosen = doorway->serverPort();
    m_http.bind(doorway.release());
    return chosen;
}

bool Server::allows(const QString& who, Pace pace)
{
    constexpr qsizetype mostRemembered = 10'000;
    const qint64 now = m_clock.elapsed();
    if (m_restedAt.size() > mostRemembered)
        m_restedAt.removeIf([now](auto each) { return each.value() <= now; });
    const qint64 cost = 1000 / pace.perSecond;
    const qint64 restedAt = std::max(m_restedAt.value(who), now) + cost;
    if (restedAt - now > pace.burst * cost)
        return false;
    m_restedAt[who] = restedAt;
    return true;
}

farm::Tidings Server::serve(const QHttpServerRequest& request, bool isKnock)
{
    constexpr Pace ofMembers{120, 10};
    constexpr Pace ofStrangers{20, 1};
    const QString token = QString::fromUtf8(request.value("Authorization")).section(' ', 1);
    farm::Tidings tidings;
    const Status saved = m_book.transact([&](farm::Exchange& exchange) {
        Desk desk{m_rules, m_book, exchange};
        const QString member = desk.memberWith(token);
        const farm::Tidings tooOften{.objection = farm::Objection::TooOften};
        tidings = member.isEmpty() || allows(member, ofMembers)
                      ? tidingsFor(desk, token, member, request.body(), isKnock)
                      : tooOften;
        // Only refusals count, so that a stranger cannot lock out a guest who shares its address.
        if (member.isEmpty() && tidings.objection != farm::Objection::None &&
            !allows(request.remoteAddress().toString(), ofStrangers))
            tidings = tooOften;
    });
    if (saved)
        return tidings;
    QTextStream(stderr) << saved.error().message << '\n';
    return {.objection = farm::Objection::MarketFault};
}

} // namespace petyard::market
