#include "home/playpets/PlayPetsProviders.h"

#include "core/Text.h"
#include "home/chat/Providers.h"
#include "playpets/SavedProviders.h"
#include "store/ChatTables.h"
#include "store/KeepsakeTables.h"
#include "store/PlayPetsTable.h"

namespace petyard {
namespace {

/// Each tells that one kind of a save's providers has come. A save that was moved before Petyard knew a kind lacks it.
constexpr auto serversMark = "playpets providers %1";
constexpr auto commandsMark = "playpets commands %1";

Result<Provider> providerFrom(const playpets::SavedProvider& saved)
{
    const Provider named{.name = meansNoProvider(saved.name) ? "PlayPets" : saved.name};
    if (saved.isCommand())
        return withForm(named, {.type = saved.type, .model = saved.model});
    if (!saved.isServer())
        return Error{Text::tr("Its type, \"%1\", is unknown here.").arg(saved.type)};
    if (saved.model.trimmed().isEmpty())
        return Error{Text::tr("A provider needs the name of a model.")};
    const bool isOllama = saved.type == "ollama";
    return withForm(
        named,
        {.type = nameOf(isOllama ? Protocol::Ollama : Protocol::OpenAi), .url = saved.endpoint, .model = saved.model});
}

/// One that is here already stands; another of the same name gets a number. One that came before and is gone now was
/// removed by the user.
Status addSavedProvider(Home& home, Provider provider, const QStringList& friendIds, bool cameBefore)
{
    const QString stem = provider.name;
    Result<Provider> resident = lookUpProvider(home, stem);
    for (int number = 2; resident && (resident->url != provider.url || resident->type != provider.type ||
                                      resident->model != provider.model);
         ++number) {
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

Status bringFromSave(Home& home, const QByteArray& stateText, bool commands, bool isNew, ServersSeen& seen)
{
    for (playpets::SavedProvider saved : playpets::savedProviders(stateText)) {
        const Result<Provider> provider = providerFrom(saved);
        if (!provider || saved.isCommand() != commands)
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

Status bringKind(Home& home, bool commands)
{
    const char* mark = commands ? commandsMark : serversMark;
    Keepsakes keepsakes = home.keepsakes();
    const Result<QMap<int, QByteArray>> fresh = loadPlayPetsSaves(home.database(), mark, keepsakes.marks);
    if (!fresh || fresh->isEmpty())
        return fresh ? Status(Done{}) : fresh.error();
    const Result<QMap<int, QByteArray>> all = loadPlayPetsSaves(home.database(), mark, {});
    if (!all)
        return all.error();
    Status status = home.commit([&](Database& database) {
        ServersSeen seen;
        for (const auto& [position, text] : all->asKeyValueRange()) {
            const bool isNew = keepsakes.markOnce(QString(mark).arg(position));
            if (Status brought = bringFromSave(home, text, commands, isNew, seen); !brought)
                return brought;
        }
        return saveKeepsakes(database, keepsakes);
    });
    home.noteProvidersChanged();
    return status;
}

} // namespace

Status bringProviders(Home& home)
{
    const Status servers = bringKind(home, false);
    return servers ? bringKind(home, true) : servers;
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
