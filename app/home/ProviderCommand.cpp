#include "chat/Keys.h"
#include "chat/ModelCall.h"
#include "core/Text.h"
#include "home/Handlers.h"
#include "home/Providers.h"
#include "store/ChatTables.h"

#include <QUuid>

namespace petyard::handlers {
namespace {

/// Empty if none was given.
Result<QString> givenKey(const Call& call)
{
    const QString typed = call.request.options["key"].toString();
    return typed.isEmpty() ? Result<QString>(QString()) : keys::tidy(typed);
}

void listProviders(const Call& call)
{
    const Result<QList<Provider>> providers = loadProviders(call.home->database());
    if (!providers)
        return call.reply(Reply::refusal(providers.error()));
    QJsonArray list;
    for (const Provider& provider : *providers)
        list.append(report(provider));
    call.reply(Reply::success(list));
}

/// Commits, and then takes out of the keychain what is no longer wanted there.
void commitProvider(const Call& call, const std::function<Status(Database&)>& change, const Provider& shown,
                    const Provider& outdated)
{
    if (const Status saved = call.home->commit(change); !saved) {
        const Result<Provider> stored = lookUpProvider(*call.home, shown.name);
        const bool isKeyInUse = saved.error().isOutcomeUnknown || (stored && stored->keyEntry == shown.keyEntry);
        return keys::erase(isKeyInUse ? Provider() : shown, call.home,
                           [reply = call.reply, saved](const Status&) { reply(Reply::refusal(saved.error())); });
    }
    call.home->noteProvidersChanged();
    keys::erase(outdated, call.home, [reply = call.reply, shown](const Status& erased) {
        QJsonObject value = report(shown);
        if (!erased)
            value["warning"] = Text::tr("The old key may still be in the keychain. %1").arg(erased.error().message);
        reply(Reply::success(value));
    });
}

Result<Provider> providerToAdd(const Call& call, const QString& name, const Result<Provider>& old)
{
    if (meansNoProvider(visibleLine(name)) || characterCount(name) > Friend::maxNameLength)
        return Error{Text::tr("A provider needs a name of at most 80 characters, other than none or scripted.")};
    if (old && !call.request.options["replace"].toBool())
        return Error{Text::tr("There is a provider called %1 already.").arg(old->name)};
    Result<Provider> provider = withOptions(old ? *old : Provider{.name = name}, call.request.options);
    if (provider && provider->model.isEmpty())
        return Error{Text::tr("A provider needs the name of a model.")};
    return provider;
}

void addProvider(const Call& call, const QString& name)
{
    const Result<Provider> old = lookUpProvider(*call.home, name);
    Result<Provider> provider = providerToAdd(call, name, old);
    const Result<QString> key = givenKey(call);
    if (!provider || !key)
        return call.reply(Reply::refusal(provider ? key.error() : provider.error()));
    if (!key->isEmpty()) {
        provider->keyVariable.clear();
        provider->keyEntry = QUuid::createUuid().toString(QUuid::WithoutBraces);
    }
    const Provider outdated = old && old->keyEntry != provider->keyEntry ? *old : Provider();
    const auto save = [call, provider = *provider, outdated](const Status& stored) {
        if (!stored)
            return call.reply(Reply::refusal(stored.error()));
        commitProvider(
            call, [&provider](Database& database) { return saveProvider(database, provider); }, provider, outdated);
    };
    key->isEmpty() ? save(Done{}) : keys::store(*provider, *key, call.home, save);
}

void removeProvider(const Call& call, const QString& name)
{
    const Result<Provider> provider = lookUpProvider(*call.home, name);
    if (!provider)
        return call.reply(Reply::refusal(provider.error()));
    commitProvider(
        call, [&provider](Database& database) { return deleteProvider(database, provider->name); }, *provider,
        *provider);
}

/// Options stand in for what is saved, so that a provider can be tried before it is added or changed.
void tryProvider(const Call& call, const QString& name, bool listing)
{
    const Result<Provider> saved = name.isEmpty() ? Provider() : lookUpProvider(*call.home, name);
    const Result<Provider> provider = saved ? withOptions(*saved, call.request.options) : saved;
    const Result<QString> key = givenKey(call);
    if (!provider || !key)
        return call.reply(Reply::refusal(provider ? key.error() : provider.error()));
    if (!listing && provider->model.isEmpty())
        return call.reply(Reply::refusal({Text::tr("A provider needs the name of a model.")}));

    auto* trial = new ModelCall(*provider, *key, call.home);
    QObject::connect(trial, &ModelCall::finished, trial, [trial, listing, reply = call.reply] {
        trial->deleteLater();
        if (const std::optional<Error> fault = trial->fault())
            return reply(Reply::refusal(*fault));
        reply(listing ? Reply::success(QJsonArray::fromStringList(trial->models()))
                      : Reply::success(QJsonObject{{"ok", true}, {"reply", trial->text()}}));
    });
    listing ? trial->listModels()
            : trial->chat({QJsonObject{{"role", "user"}, {"content", "Say hello in three words or fewer."}}});
}

} // namespace

void provider(const Call& call)
{
    const Result<QString> action =
        choose("provider", call.request.arguments.value(0, "list"), {"add", "list", "remove", "models", "test"});
    const QString name = singleLine(call.request.arguments.value(1));
    if (!action)
        return call.reply(Reply::wrongUsage(action.error().message));
    if (name.isEmpty() && (*action == "add" || *action == "remove"))
        return call.reply(Reply::wrongUsage(Text::tr("An argument is missing.")));
    if (*action == "list")
        listProviders(call);
    else if (*action == "add")
        addProvider(call, name);
    else if (*action == "remove")
        removeProvider(call, name);
    else
        tryProvider(call, name, *action == "models");
}

} // namespace petyard::handlers
