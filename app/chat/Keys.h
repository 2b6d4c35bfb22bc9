#pragma once

#include "core/Result.h"
#include "core/Talk.h"

#include <functional>

// Keys, in the system's keychain or the environment. Each answer may come later, and not at all once `asker` has gone.
// An entry is filed under its provider's origin, so a provider that is pointed elsewhere does not find it.
namespace petyard::keys {

/// A key as it can stand in a header, without the space and the "Bearer" that come along in a paste.
Result<QString> tidy(const QString& typed);

/// Empty for a provider that has none.
void read(const Provider& provider, QObject* asker, std::function<void(const Result<QString>&)> done);
void store(const Provider& provider, const QString& key, QObject* asker, std::function<void(const Status&)> done);
void erase(const Provider& provider, QObject* asker, std::function<void(const Status&)> done);

} // namespace petyard::keys
