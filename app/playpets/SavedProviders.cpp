#include "playpets/SavedProviders.h"

#include "core/Text.h"
#include "petfile/JsonFile.h"

namespace petyard::playpets {

bool SavedProvider::isCommand() const
{
    return type == "claude" || type == "codex";
}

bool SavedProvider::isServer() const
{
    return QStringList{"ollama", "openai", "xai", "compatible"}.contains(type);
}

QList<SavedProvider> savedProviders(const QByteArray& stateText)
{
    constexpr qsizetype mostProviders = 100;
    const Checked<Json> state = parseJsonObject(stateText, {});
    if (!state)
        return {};
    QList<SavedProvider> providers;
    for (const Json& record : member(*state, "providers")) {
        if (providers.size() == mostProviders)
            break;
        if (!record.is_object())
            continue;
        SavedProvider& provider =
            providers.emplace_back(SavedProvider{shortened(visibleLine(stringMember(record, "name")), 60),
                                                 shortened(singleLine(stringMember(record, "type")), 60).toLower(),
                                                 stringMember(record, "endpoint"), stringMember(record, "model")});
        const QString id = stringMember(record, "id");
        for (const Json& pal : member(*state, "pets")) {
            if (!id.isEmpty() && stringMember(pal, "providerId") == id)
                provider.friendIds.append(stringMember(pal, "id"));
        }
    }
    return providers;
}

} // namespace petyard::playpets
