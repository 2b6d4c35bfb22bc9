#include "home/chat/Providers.h"

#include "chat/Address.h"
#include "core/Text.h"
#include "store/ChatTables.h"

#include <QRegularExpression>

namespace petyard {
namespace {

constexpr int longestModelName = 200;
constexpr int longestTimeout = 3600;

} // namespace

Result<Provider> lookUpProvider(Home& home, const QString& name)
{
    const Result<QList<Provider>> providers = loadProviders(home.database());
    if (!providers)
        return providers.error();
    for (const Provider& provider : *providers) {
        if (sameWords(provider.name, singleLine(name)))
            return provider;
    }
    return Error{Text::tr("There is no provider \"%1\". \"petyard provider list\" lists them.").arg(singleLine(name))};
}

bool meansNoProvider(const QString& name)
{
    return QStringList{"", "none", "scripted"}.contains(name.trimmed(), Qt::CaseInsensitive);
}

Result<Provider> withForm(Provider provider, const ProviderForm& form)
{
    const Result<QString> type =
        choose("type", singleLine(form.type.value_or(nameOf(provider.type))), namesOf<Protocol>());
    if (!type)
        return type.error();
    provider.type = fromName<Protocol>(*type).value_or(provider.type);
    QString address = singleLine(form.url.value_or(provider.url.toString()));
    if (provider.type == Protocol::Anthropic && address.isEmpty())
        address = "https://api.anthropic.com";
    if (!provider.isCommand() && provider.url.isEmpty() && (!form.type || (address.isEmpty() && !form.url)))
        return Error{Text::tr("A provider needs a type and an address: --type ollama|openai --url URL.")};
    const Result<QUrl> url = provider.isCommand() ? QUrl() : baseAddress(provider.type, address);
    if (!url)
        return url.error();
    if (originOf(std::exchange(provider.url, *url)) != originOf(*url))
        provider.keyEntry = provider.keyVariable = QString();

    provider.model = singleLine(form.model.value_or(provider.model));
    if (characterCount(provider.model) > longestModelName)
        return Error{Text::tr("%1 is over the limit of %2 characters.").arg("model").arg(longestModelName)};
    provider.timeoutSeconds = form.timeoutSeconds.value_or(provider.timeoutSeconds);
    if (provider.timeoutSeconds < 1 || provider.timeoutSeconds > longestTimeout)
        return Error{Text::tr("The timeout is a whole number of seconds, from 1 to %1.").arg(longestTimeout)};

    provider.keyVariable = singleLine(form.keyVariable.value_or(provider.keyVariable));
    provider.keyVariable.remove(0, provider.keyVariable.startsWith('$') ? 1 : 0);
    // Capitals only, and not echoed: a key that was pasted here must not be saved or shown.
    static const QRegularExpression variableName("^([A-Z_][A-Z0-9_]{0,63})?$");
    if (!variableName.match(provider.keyVariable).hasMatch())
        return Error{Text::tr("Give the variable's name in capitals, such as OPENAI_API_KEY, and not the key itself.")};
    if (!provider.keyVariable.isEmpty())
        provider.keyEntry.clear();
    return provider;
}

QJsonObject report(const Provider& provider)
{
    const QString keychain = provider.keyEntry.isEmpty() ? "none" : "keychain";
    return {{"name", provider.name},
            {"type", nameOf(provider.type)},
            {"url", provider.url.toString()},
            {"model", provider.model},
            {"key", provider.keyVariable.isEmpty() ? keychain : "environment"},
            {"keyEnv", provider.keyVariable},
            {"timeout", provider.timeoutSeconds}};
}

} // namespace petyard
