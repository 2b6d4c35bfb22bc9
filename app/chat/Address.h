#pragma once

#include "core/Result.h"
#include "core/Talk.h"

namespace petyard {

/// A server's base address, from what a person types or pastes: with no scheme, or with an endpoint's whole path.
Result<QUrl> baseAddress(Protocol type, const QString& typed);

QUrl chatEndpoint(const Provider& provider);
QUrl modelsEndpoint(const Provider& provider);

/// Scheme, host and port: all that a key may be sent to.
QString originOf(const QUrl& url);

} // namespace petyard
