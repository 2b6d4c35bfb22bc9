#pragma once

#include "core/Talk.h"
#include "home/Home.h"

#include <QJsonObject>

namespace petyard {

Result<Provider> lookUpProvider(Home& home, const QString& name);

/// Whether `set provider=` takes it to mean scripted lines.
bool meansNoProvider(const QString& name);

/// `provider` with a command's options in place of its fields. One that now points at another host loses its key.
Result<Provider> withOptions(Provider provider, const QJsonObject& options);

QJsonObject report(const Provider& provider);

} // namespace petyard
