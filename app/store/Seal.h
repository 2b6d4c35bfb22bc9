#pragma once

#include <QString>

// A sealed file ends in the SHA-256 of all that comes before.

namespace petyard {

/// SHA-256 of a file's first bytes, or of all of it. Empty if it cannot be read.
QByteArray digestOf(const QString& path, qint64 bytes = -1);

bool isSealed(const QString& path);
/// These two work in place, and so are for a scratch copy.
bool seal(const QString& path);
bool unseal(const QString& path);

} // namespace petyard
