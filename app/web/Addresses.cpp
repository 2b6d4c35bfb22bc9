#include "web/Addresses.h"

#include "core/Text.h"

#include <QHostInfo>
#include <QRegularExpression>

namespace petyard {
namespace {

bool isThisComputer(const QString& host)
{
    return host == "localhost" || QHostAddress(host).isLoopback();
}

} // namespace

bool isLink(const QString& text)
{
    static const QRegularExpression scheme("^\\s*[a-zA-Z][a-zA-Z0-9+.-]+://");
    return text.contains(scheme);
}

bool isPublic(const QHostAddress& address)
{
    bool isVersion4 = false;
    const quint32 number = address.toIPv4Address(&isVersion4);
    const QHostAddress plain = isVersion4 ? QHostAddress(number) : address;
    // Qt counts these as global.
    const std::array local{"0.0.0.0/8",      "10.0.0.0/8", "100.64.0.0/10", "172.16.0.0/12",
                           "192.168.0.0/16", "fc00::/7",   "fec0::/10"};
    return plain.isGlobal() && std::ranges::none_of(local, [&plain](const char* subnet) {
               return plain.isInSubnet(QHostAddress::parseSubnet(subnet));
           });
}

Status checkGivenAddress(const QUrl& address)
{
    if (!address.isValid() || address.host().isEmpty())
        return Error{Text::tr("this is not a whole link.")};
    if (!address.userInfo().isEmpty())
        return Error{Text::tr("a link cannot hold a name or a password.")};
    if (address.scheme() != "https" && (address.scheme() != "http" || !isThisComputer(address.host())))
        return Error{Text::tr("only https links are opened, and http ones on this computer.")};
    return Done{};
}

Status checkOnwardAddress(const QUrl& from, const QUrl& to)
{
    if (to.scheme() != from.scheme())
        return Error{
            Text::tr("it leads on from %1 to %2, which is not followed.").arg(from.scheme(), singleLine(to.scheme()))};
    const int usualPort = to.scheme() == "https" ? 443 : 80;
    if (to.host() == from.host() && to.port(usualPort) == from.port(usualPort))
        return checkGivenAddress(to);
    const Error local{Text::tr("it leads on to the local address %1, which is not followed.").arg(to.host())};
    const QHostAddress literal(to.host());
    if (isThisComputer(to.host()) || (!literal.isNull() && !isPublic(literal)))
        return local;
    if (Status usable = checkGivenAddress(to); !usable || !literal.isNull())
        return usable;
    return std::ranges::all_of(QHostInfo::fromName(to.host()).addresses(), isPublic) ? Status(Done{}) : local;
}

} // namespace petyard
