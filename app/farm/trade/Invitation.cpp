#include "farm/trade/Invitation.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace petyard::farm {

std::optional<Invitation> Invitation::read(const QString& text)
{
    static const QRegularExpression form("petyard-market://([^/]+)/([0-9a-f]{64})/([0-9a-f]{32})");
    const QRegularExpressionMatch match = form.match(text.toLower().simplified().remove(' '));
    if (!match.hasMatch() || !urlOfAddress(match.captured(1)).isValid())
        return std::nullopt;
    return Invitation{match.captured(1), match.captured(2), match.captured(3)};
}

QString Invitation::text() const
{
    return QString("petyard-market://%1/%2/%3").arg(address, fingerprint, secret);
}

QUrl urlOfAddress(const QString& address)
{
    QUrl url;
    url.setScheme("https");
    url.setAuthority(address.trimmed(), QUrl::StrictMode);
    return url.isValid() && !url.host().isEmpty() && url.port() >= 0 && url.userInfo().isEmpty() ? url : QUrl();
}

QString newSecret()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QString::fromLatin1(
        QByteArrayView(reinterpret_cast<const char*>(bits.data()), sizeof bits).toByteArray().toHex());
}

} // namespace petyard::farm
