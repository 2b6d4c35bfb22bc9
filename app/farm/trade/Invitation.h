#pragma once

#include <QUrl>

#include <optional>

namespace petyard::farm {

constexpr int usualMarketPort = 7847;

/// All that a farm needs to find a market, to know it, and to be let in once.
struct Invitation {
    QString address;     ///< `HOST:PORT`.
    QString fingerprint; ///< SHA-256 of the certificate, in hex.
    QString secret;

    /// As it comes out of a chat or a mail: spaces, line breaks and quotation marks do not matter.
    static std::optional<Invitation> read(const QString& text);
    QString text() const;
};

/// Invalid unless it is a host and a port, and nothing else.
QUrl urlOfAddress(const QString& address);
/// 128 random bits, in hex.
QString newSecret();

} // namespace petyard::farm
