#include "market/Hosting.h"

#include "farm/Stock.h"
#include "farm/View.h"
#include "farm/trade/Exchange.h"
#include "farm/trade/Invitation.h"
#include "market/Certificate.h"
#include "market/Desk.h"

#include <QHostAddress>
#include <QJsonArray>

namespace petyard::market {
namespace {

QString idOfMember(const farm::Exchange& exchange, const QString& name)
{
    const farm::Member* member = memberCalled(exchange, name);
    if (member == nullptr)
        throw Failure({Text::tr("There is no neighbour \"%1\".").arg(singleLine(name))});
    return member->id;
}

template <typename Answer>
Result<Answer> inTransaction(MarketBook& book, const std::function<Answer(farm::Exchange&)>& work)
{
    Answer answer;
    const Status done = book.transact([&](farm::Exchange& exchange) { answer = work(exchange); });
    return done ? Result<Answer>(answer) : done.error();
}

/// What was deposited, less what was collected.
farm::Stock depotByHistory(MarketBook& book, const farm::Exchange& exchange)
{
    farm::Stock held;
    for (const farm::Member& member : exchange.members) {
        for (const farm::Entry& entry : book.historyOf(member.id, 0, member.last)) {
            if (entry.receipt.objection != farm::Objection::None ||
                (entry.slip.ask != farm::Ask::Deposit && entry.slip.ask != farm::Ask::Collect))
                continue;
            farm::add(held, farm::byGood(entry.slip.goods));
            farm::add(held, farm::byGood(entry.receipt.goods), -1);
            farm::add(held, "horses",
                      static_cast<int>(std::ssize(entry.slip.horses) - std::ssize(entry.receipt.horses)));
        }
    }
    return held;
}

} // namespace

QString usualAddress()
{
    return QString("127.0.0.1:%1").arg(farm::usualMarketPort);
}

Result<QJsonObject> invite(MarketBook& book, const QString& folder, const QString& address, const QString& member)
{
    return inTransaction<QJsonObject>(book, [&](farm::Exchange& exchange) {
        const QString served = book.text("SELECT address FROM market");
        const QUrl url = farm::urlOfAddress(!address.isEmpty() ? address : served.isEmpty() ? usualAddress() : served);
        const QHostAddress host(url.host());
        if (!url.isValid() || url.port() == 0 || host == QHostAddress::AnyIPv4 || host == QHostAddress::AnyIPv6)
            throw Failure({Text::tr("Give the address at which friends reach this computer, as HOST:PORT.")});
        farm::Invitation invitation{url.authority(QUrl::FullyEncoded), book.text("SELECT fingerprint FROM market"),
                                    farm::newSecret()};
        if (invitation.fingerprint.isEmpty()) {
            const Result<QSslConfiguration> tls = ownCertificate(folder);
            if (!tls)
                throw Failure(tls.error());
            invitation.fingerprint = fingerprintOf(*tls);
        }
        book.query("INSERT INTO invitations VALUES (?, ?, '')",
                   {hashOf(invitation.secret), member.isEmpty() ? QString() : idOfMember(exchange, member)});
        return QJsonObject{{"invitation", invitation.text()}};
    });
}

Result<QJsonArray> members(MarketBook& book)
{
    return inTransaction<QJsonArray>(book, [](const farm::Exchange& exchange) {
        QJsonArray rows;
        for (const farm::Member& member : exchange.members) {
            if (!member.gone)
                rows.append(QJsonObject{{"id", member.id}, {"name", member.name}});
        }
        return rows;
    });
}

Result<QJsonObject> remove(MarketBook& book, const QString& member)
{
    return inTransaction<QJsonObject>(book, [&](farm::Exchange& exchange) {
        const QString id = idOfMember(exchange, member);
        removeMember(exchange, id);
        return QJsonObject{{"id", id},
                           {"message", Text::tr("%1 is no longer a member.").arg(exchange.members[id].name)}};
    });
}

Result<QJsonObject> audit(MarketBook& book)
{
    return inTransaction<QJsonObject>(book, [&](const farm::Exchange& exchange) {
        const farm::Stock held = heldAt(exchange);
        const bool isBalanced = held == exchange.books && held == depotByHistory(book, exchange);
        return QJsonObject{{"balanced", isBalanced},
                           {"message", isBalanced ? Text::tr("The depot, the books and the history agree.")
                                                  : Text::tr("The depot, the books and the history disagree.")},
                           {"depot", farm::toJson(QVariant::fromValue(held))},
                           {"supplierHorses", static_cast<int>(exchange.supplier.horses.size())},
                           {"offers", exchange.offers.size()},
                           {"requests", book.text("SELECT count(*) FROM history").toInt()}};
    });
}

} // namespace petyard::market
