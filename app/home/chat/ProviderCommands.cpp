#include "home/chat/ProviderCommands.h"

#include "chat/Keys.h"
#include "chat/ModelCall.h"
#include "core/Text.h"
#include "store/ChatTables.h"

#include <QJsonArray>
#include <QUuid>

namespace petyard {
namespace {

/// Empty if none was given.
Result<QString> givenKey(const ProviderForm& form)
{
    return form.key.isEmpty() ? Result<QString>(QString()) : keys::tidy(form.key);
}

/// Commits, and then takes out of the keychain what is no longer wanted there.
void commitProvider(Home& home, const std::function<Status(Database&)>& change, const Provider& shown,
                    const Provider& outdated, const Then<ProviderChange>& then)
{
    if (const Status saved = home.commit(change); !saved) {
        const Result<Provider> stored = lookUpProvider(home, shown.name);
        const bool isKeyInUse = saved.error().isOutcomeUnknown || (stored && stored->keyEntry == shown.keyEntry);
        return keys::erase(isKeyInUse ? Provider() : shown, &home,
                           [then, saved](const Status&) { then(saved.error()); });
    }
    home.noteProvidersChanged();
    keys::erase(outdated, &home, [then, shown](const Status& erased) {
        then(ProviderChange{
            shown,
            erased ? QString() : Text::tr("The old key may still be in the keychain. %1").arg(erased.error().message)});
    });
}

Result<Provider> providerToAdd(const AddProvider& request, const Result<Provider>& old)
{
    const QString name = singleLine(request.name);
    if (meansNoProvider(visibleLine(name)) || characterCount(name) > Friend::maxNameLength)
        return Error{Text::tr("A provider needs a name of at most 80 characters, other than none or scripted.")};
    if (old && !request.replaces)
        return Error{Text::tr("There is a provider called %1 already.").arg(old->name)};
    Result<Provider> provider = withForm(old ? *old : Provider{.name = name}, request.form);
    if (provider && provider->model.isEmpty() && !provider->isCommand())
        return Error{Text::tr("A provider needs the name of a model.")};
    return provider;
}

QJsonObject reportProviderChange(const ProviderChange& change)
{
    QJsonObject value = report(change.provider);
    if (!change.warning.isEmpty())
        value["warning"] = change.warning;
    return value;
}

QJsonArray reportProviders(const QList<Provider>& providers)
{
    QJsonArray list;
    for (const Provider& provider : providers)
        list.append(report(provider));
    return list;
}

void runProvider(const Call& call)
{
    const Result<QString> action =
        choose("provider", call.request.arguments.value(0, "list"), {"add", "list", "remove", "models", "test"});
    const QString name = singleLine(call.word(1));
    if (!action)
        return call.reply(Reply::wrongUsage(action.error().message));
    if (name.isEmpty() && (*action == "add" || *action == "remove"))
        return call.reply(Reply::wrongUsage(Text::tr("An argument is missing.")));
    const ProviderForm form{call.option("type"),    call.option("url"),     call.option("model"),
                            call.option("key-env"), call.number("timeout"), call.option("key").value_or("")};
    if (*action == "list")
        return call.answer(ListProviders{}, reportProviders);
    if (*action == "add")
        return call.answer(AddProvider{name, form, call.flag("replace")}, reportProviderChange);
    if (*action == "remove")
        return call.answer(RemoveProvider{name}, reportProviderChange);
    const bool lists = *action == "models";
    call.answer(TryProvider{name, form, lists}, [lists](const ProviderTrial& trial) {
        return lists ? QJsonValue(QJsonArray::fromStringList(trial.models))
                     : QJsonObject{{"ok", true}, {"reply", trial.reply}};
    });
}

QString providerSummary(const QJsonValue& value)
{
    if (value.isObject())
        return fieldsOf(value.toObject());
    const QJsonArray entries = value.toArray();
    QList<QStringList> rows;
    for (const QJsonValue entry : entries) {
        rows.append(entry.isString() ? QStringList{wordOf(entry)}
                                     : QStringList{wordOf(entry["name"]), wordOf(entry["type"]), wordOf(entry["url"]),
                                                   wordOf(entry["model"])});
    }
    return rows.isEmpty() ? Text::tr("There are none yet.\n") : tableOf(rows);
}

} // namespace

Result<QList<Provider>> ListProviders::run(const Context& context) const
{
    return loadProviders(context.home->database());
}

void AddProvider::run(const Context& context, const Then<ProviderChange>& then) const
{
    const Result<Provider> old = lookUpProvider(*context.home, name);
    Result<Provider> provider = providerToAdd(*this, old);
    const Result<QString> key = givenKey(form);
    if (!provider || !key)
        return then(provider ? key.error() : provider.error());
    if (!key->isEmpty() && provider->isCommand())
        return then(Error{Text::tr("A command needs no key: sign in to it in a terminal.")});
    if (!key->isEmpty()) {
        provider->keyVariable.clear();
        provider->keyEntry = QUuid::createUuid().toString(QUuid::WithoutBraces);
    }
    const Provider outdated = old && old->keyEntry != provider->keyEntry ? *old : Provider();
    const auto save = [home = context.home, added = *provider, outdated, then](const Status& stored) {
        if (!stored)
            return then(stored.error());
        commitProvider(
            *home, [&added](Database& database) { return saveProvider(database, added); }, added, outdated, then);
    };
    key->isEmpty() ? save(Done{}) : keys::store(*provider, *key, context.home, save);
}

void RemoveProvider::run(const Context& context, const Then<ProviderChange>& then) const
{
    const Result<Provider> provider = lookUpProvider(*context.home, name);
    if (!provider)
        return then(provider.error());
    commitProvider(
        *context.home, [&provider](Database& database) { return deleteProvider(database, provider->name); }, *provider,
        *provider, then);
}

void TryProvider::run(const Context& context, const Then<ProviderTrial>& then) const
{
    const Result<Provider> saved = name.isEmpty() ? Provider() : lookUpProvider(*context.home, name);
    const Result<Provider> provider = saved ? withForm(*saved, form) : saved;
    const Result<QString> key = givenKey(form);
    if (!provider || !key)
        return then(provider ? key.error() : provider.error());
    if (!listsModels && provider->model.isEmpty() && !provider->isCommand())
        return then(Error{Text::tr("A provider needs the name of a model.")});

    auto* trial = ModelCall::to(*provider, *key, context.home);
    QObject::connect(trial, &ModelCall::finished, trial, [trial, then] {
        trial->deleteLater();
        const std::optional<Error> fault = trial->fault();
        fault ? then(*fault) : then(ProviderTrial{trial->models(), trial->text()});
    });
    listsModels ? trial->listModels()
                : trial->chat({QJsonObject{{"role", "user"}, {"content", "Say hello in three words or fewer."}}});
}

QList<Command> providerCommands()
{
    using namespace takes;
    return {
        {.verb = "provider",
         .parameters = {optional(word("ACTION")), optional(word("NAME")), option("type", "TYPE"), option("url", "URL"),
                        option("model", "MODEL"), secret("key"), option("key-env", "VARIABLE"),
                        option("timeout", "SECONDS"), flag("replace")},
         .usage = "add|list|remove|models|test [NAME] [--type ollama|openai|anthropic|claude|codex|gemini] "
                  "[--url URL] [--model MODEL] [--key - | --key-env VARIABLE] [--timeout SECONDS] [--replace]",
         .summary = Text::tr("Manage the models that friends can talk through"),
         .run = runProvider,
         .prose = providerSummary,
         .isSlow = true},
    };
}

} // namespace petyard
