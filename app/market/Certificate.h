#pragma once

#include "core/Result.h"

#include <QSslConfiguration>

namespace petyard::market {

/// From two PEM files. The first may hold a chain.
Result<QSslConfiguration> readCertificate(const QString& certificatePath, const QString& keyPath);
/// The folder's own, which is made on first use.
Result<QSslConfiguration> ownCertificate(const QString& folder);
QString fingerprintOf(const QSslConfiguration& tls);

} // namespace petyard::market
