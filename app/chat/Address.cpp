#include "chat/Address.h"

#include "core/Text.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace petyard {
namespace {

QUrl below(QUrl base, const QString& path)
{
    base.setPath(base.path() + path);
    return base;
}

} // namespace

Result<QUrl> baseAddress(Protocol type, const QString& typed)
{
    const QString text = typed.trimmed();
    const bool hasScheme = text.contains("://");
    QUrl url(hasScheme ? text : "http://" + text, QUrl::StrictMode);
    // These are not echoed, since they may hold a key.
    if (text.contains('@') || text.contains('?'))
        return Error{Text::tr("An address cannot hold a password or a query. A key has a place of its own.")};
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https")) {
        return Error{
            Text::tr("\"%1\" is not an address such as http://localhost:11434.").arg(shortened(singleLine(text), 80))};
    }
    const bool isPublicName = url.port() < 0 && url.host().contains('.') && QHostAddress(url.host()).isNull();
    if (!hasScheme && isPublicName)
        url.setScheme("https");
    else if (!hasScheme && url.port() < 0 && type == Protocol::Ollama)
        url.setPort(11434);

    static const QRegularExpression ollamaEnding("(/v1|/api(/chat|/generate|/tags)?)?/*$");
    static const QRegularExpression openAiEnding("(/chat/completions|/models)?/*$");
    static const QRegularExpression anthropicEnding("(/v1(/messages|/models)?)?/*$");
    const QRegularExpression& ending = type == Protocol::Anthropic ? anthropicEnding : openAiEnding;
    url.setPath(url.path().remove(type == Protocol::Ollama ? ollamaEnding : ending));
    return url.adjusted(QUrl::RemoveFragment);
}

QUrl chatEndpoint(const Provider& provider)
{
    if (provider.type == Protocol::Anthropic)
        return below(provider.url, "/v1/messages");
    return below(provider.url, provider.type == Protocol::Ollama ? "/api/chat" : "/chat/completions");
}

QUrl modelsEndpoint(const Provider& provider)
{
    if (provider.type == Protocol::Anthropic)
        return below(provider.url, "/v1/models");
    return below(provider.url, provider.type == Protocol::Ollama ? "/api/tags" : "/models");
}

QString originOf(const QUrl& url)
{
    return url.toString(QUrl::RemovePath);
}

} // namespace petyard
