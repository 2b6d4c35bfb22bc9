#include "home/PlayPetsProviders.h"

#include "core/Text.h"
#include "home/Providers.h"
#include "playpets/SavedProviders.h"
#include "store/ChatTables.h"
#include "store/KeepsakeTables.h"
#include "store/PlayPetsTable.h"

namespace petyard {
namespace {

constexpr auto providersMark = "playpets providers %1";

Result<Provider> providerFrom(const playpets::SavedProvider& saved)
{
    if (saved.model.trimmed().isEmpty())
        return Error{Text::tr("A provider needs the name of a model.")};
    const bool isOllama = sameWords(saved.type.trimmed(), "ollama");
    return withOptions({.name = meansNoProvider(saved.name) ? "PlayPets" : saved.name},
                       {{"type", isOllama ? "ollama" : "openai"}, {"url", saved.endpoint}, {"model", saved.model}});
}

/// One that is here already stands; another of the same name gets a number.
Status addSavedProvider(Home& home, Provider provider, const QStringList& friendIds)
{
    const QString stem = provider.name;
    Result<Provider> resident = lookUpProvider(home, stem);
    for (int number = 2; resident && (resident->url != provider.url || resident->model != provider.model); ++number) {
        provider.name = stem + ' ' + QString::number(number);
        resident = lookUpProvider(home, provider.name);
    }
    QList<Database::Statement> assignments;
    for (const QString& id : friendIds) {
        assignments.append({"UPDATE friends SET provider = ? WHERE id = ? AND provider = ''",
                            {resident ? resident->name : provider.name, id}});
    }
    const Status saved = resident ? Status(Done{}) : saveProvider(home.database(), provider);
    return saved ? home.database().runAll(assignments) : saved;
}

} // namespace

Status bringProviders(Home& home)
{
    Keepsakes keepsakes = home.keepsakes();
    const Result<QMap<int, QByteArray>> saves = loadPlayPetsSaves(home.database(), providersMark, keepsakes.marks);
    if (!saves || saves->isEmpty())
        return saves ? Status(Done{}) : saves.error();
    Status status = home.commit([&](Database& database) {
        for (const auto& [position, text] : saves->asKeyValueRange()) {
            keepsakes.marks.insert(QString(providersMark).arg(position));
            for (const playpets::SavedProvider& saved : playpets::savedProviders(text)) {
                const Result<Provider> provider = providerFrom(saved);
                if (Status added = provider ? addSavedProvider(home, *provider, saved.friendIds) : Done{}; !added)
                    return added;
            }
        }
        return saveKeepsakes(database, keepsakes);
    });
    home.noteProvidersChanged();
    return status;
}

QStringList providerNotes(const QByteArray& stateText)
{
    QStringList notes;
    for (const playpets::SavedProvider& saved : playpets::savedProviders(stateText)) {
        const Result<Provider> provider = providerFrom(saved);
        if (!provider)
            notes.append(Text::tr("The chat provider \"%1\". %2").arg(saved.name, provider.error().message));
        else if (provider->type == Protocol::OpenAi)
            notes.append(Text::tr("The key of \"%1\", if it needs one: keys were never in the save.").arg(saved.name));
    }
    return notes;
}

} // namespace petyard
