#include "home/playpets/PlayPetsProviders.h"

#include "core/Text.h"
#include "home/chat/Providers.h"
#include "playpets/SavedProviders.h"
#include "store/ChatTables.h"
#include "store/KeepsakeTables.h"
#include "store/PlayPetsTable.h"

namespace petyard {
namespace {

/// It tells only that a save's servers have come. Whatever brings another type of provider needs a mark of its own.
constexpr auto serversMark = "playpets providers %1";

Result<Provider> providerFrom(const playpets::SavedProvider& saved)
{
    if (saved.isCommand())
        return Error{Text::tr("It is the %1 command, which Petyard cannot chat through yet.").arg(saved.type)};
    if (!saved.isServer())
        return Error{Text::tr("Its type, \"%1\", is unknown here.").arg(saved.type)};
    if (saved.model.trimmed().isEmpty())
        return Error{Text::tr("A provider needs the name of a model.")};
    const bool isOllama = saved.type == "ollama";
    return withForm(
        {.name = meansNoProvider(saved.name) ? "PlayPets" : saved.name},
        {.type = nameOf(isOllama ? Protocol::Ollama : Protocol::OpenAi), .url = saved.endpoint, .model = saved.model});
}

/// One that is here already stands; another of the same name gets a number. One that came before and is gone now was
/// removed by the user.
Status addSavedProvider(Home& home, Provider provider, const QStringList& friendIds, bool cameBefore)
{
    const QString stem = provider.name;
    Result<Provider> resident = lookUpProvider(home, stem);
    for (int number = 2; resident && (resident->url != provider.url || resident->model != provider.model); ++number) {
        provider.name = stem + ' ' + QString::number(number);
        resident = lookUpProvider(home, provider.name);
    }
    if (cameBefore && !resident)
        return Done{};
    QList<Database::Statement> assignments;
    for (const QString& id : friendIds) {
        assignments.append({"UPDATE friends SET provider = ? WHERE id = ? AND provider = ''",
                            {resident ? resident->name : provider.name, id}});
    }
    const Status saved = resident ? Status(Done{}) : saveProvider(home.database(), provider);
    return saved ? home.database().runAll(assignments) : saved;
}

/// By a server's name, address and model, the friends that earlier saves gave it to.
using ServersSeen = QMap<QStringList, QStringList>;

Status bringServers(Home& home, const QByteArray& stateText, bool isNew, ServersSeen& seen)
{
    for (playpets::SavedProvider saved : playpets::savedProviders(stateText)) {
        const Result<Provider> provider = providerFrom(saved);
        if (!provider)
            continue;
        const QStringList identity{saved.name, saved.endpoint, saved.model};
        const bool cameBefore = seen.contains(identity);
        QStringList& served = seen[identity];
        saved.friendIds.removeIf([&served](const QString& id) { return served.contains(id); });
        served += saved.friendIds;
        if (Status added = isNew ? addSavedProvider(home, *provider, saved.friendIds, cameBefore) : Done{}; !added)
            return added;
    }
    return Done{};
}

} // namespace

Status bringProviders(Home& home)
{
    Keepsakes keepsakes = home.keepsakes();
    const Result<QMap<int, QByteArray>> fresh = loadPlayPetsSaves(home.database(), serversMark, keepsakes.marks);
    if (!fresh || fresh->isEmpty())
        return fresh ? Status(Done{}) : fresh.error();
    const Result<QMap<int, QByteArray>> all = loadPlayPetsSaves(home.database(), serversMark, {});
    if (!all)
        return all.error();
    Status status = home.commit([&](Database& database) {
        ServersSeen seen;
        for (const auto& [position, text] : all->asKeyValueRange()) {
            const bool isNew = keepsakes.markOnce(QString(serversMark).arg(position));
            if (Status brought = bringServers(home, text, isNew, seen); !brought)
                return brought;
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
