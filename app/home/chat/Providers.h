#pragma once

#include "core/Talk.h"
#include "home/Home.h"

#include <QJsonObject>

namespace petyard {

Result<Provider> lookUpProvider(Home& home, const QString& name);

/// Whether `set provider=` takes it to mean scripted lines.
bool meansNoProvider(const QString& name);

/// A provider's fields as the user typed them. What is left out stays as it is.
struct ProviderForm {
    std::optional<QString> type;
    std::optional<QString> url;
    std::optional<QString> model;
    std::optional<QString> keyVariable;
    std::optional<int> timeoutSeconds;
    QString key; ///< For the keychain; empty if none was given.
};

/// `provider` with the form's fields in place of its own. One that now points at another host loses its key.
Result<Provider> withForm(Provider provider, const ProviderForm& form);

QJsonObject report(const Provider& provider);

} // namespace petyard
