#pragma once

#include "core/Result.h"

#include <QHostAddress>
#include <QUrl>

namespace petyard {

/// Whether it is written as a link of any kind, and so is no path.
bool isLink(const QString& text);

/// On the internet, and not this computer's or its network's.
bool isPublic(const QHostAddress& address);

/// Whether Petyard fetches from it when the user gives it: https, or http on this computer.
Status checkGivenAddress(const QUrl& address);

/// Whether it follows a server from one address to another: in the same scheme, and to the same origin or to a public
/// host. It may look the host up.
Status checkOnwardAddress(const QUrl& from, const QUrl& to);

} // namespace petyard
