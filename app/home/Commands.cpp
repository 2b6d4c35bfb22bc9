#include "home/Commands.h"

#include "core/Text.h"
#include "home/agenda/AgendaCommands.h"
#include "home/agents/AgentCommands.h"
#include "home/agents/SessionCommands.h"
#include "home/chat/ChatCommands.h"
#include "home/chat/ProviderCommands.h"
#include "home/farm/GiveOrder.h"
#include "home/farm/MarketCommand.h"
#include "home/friends/FriendCommands.h"
#include "home/memory/MemoryCommands.h"
#include "home/pets/PetCommands.h"
#include "home/playpets/PlayPetsCommands.h"
#include "home/screen/HelperCommand.h"
#include "home/screen/ToyCommands.h"
#include "home/settings/SettingsCommands.h"
#include "home/upkeep/UpkeepCommands.h"
#include "home/yard/FishCommand.h"
#include "home/yard/GardenCommands.h"
#include "home/yard/GiftCommands.h"
#include "home/yard/SurpriseCommands.h"

namespace petyard {
namespace {

QString usageFault(const Command& command, const Request& request)
{
    const QStringList& arguments = request.arguments;
    if (arguments.size() < std::ranges::count(command.parameters, false, &Parameter::isOptional))
        return Text::tr("An argument is missing.");
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        if (command.parameterAt(index) == nullptr)
            return Text::tr("\"%1\" is one argument too many.").arg(singleLine(arguments[index]));
    }
    QList<Parameter> options = command.parameters;
    options.removeIf(
        [](const Parameter& each) { return !each.isOption() && each.kind != Parameter::Kind::SocketOnly; });
    for (const QString& name : request.options.keys()) {
        if (std::ranges::find(options, name, &Parameter::name) == options.end())
            return Text::tr("There is no option --%1 here.").arg(singleLine(name));
    }
    for (qsizetype index = 0; index < arguments.size(); ++index) {
        const Parameter& parameter = *command.parameterAt(index);
        const QString& argument = arguments[index];
        if (!parameter.choices.isEmpty() && !parameter.choices.contains(argument, Qt::CaseInsensitive))
            return Text::tr("\"%1\" is none of: %2.").arg(singleLine(argument), parameter.choices.join(", "));
        if (parameter.kind == Parameter::Kind::Assignment && argument.indexOf('=') < 1)
            return Text::tr("\"%1\" is not key=value.").arg(singleLine(argument));
    }
    return {};
}

} // namespace

const QList<Command>& commands()
{
    static const QList<Command> table =
        screenCommands() + toyCommands() + petCommands() + friendCommands() + playPetsCommands() + settingsCommands() +
        upkeepCommands() + QList<Command>{gardenCommand(), fishCommand(), giftCommand(), albumCommand()} +
        surpriseCommands() + QList<Command>{farmCommand(), marketCommand(), memoriesCommand()} + chatCommands() +
        providerCommands() + agentCommands() + sessionCommands() + agendaCommands() + QList<Command>{helperCommand()};
    return table;
}

const Command* findCommand(const QString& verb)
{
    const auto found = std::ranges::find(commands(), verb, &Command::verb);
    return found == commands().end() ? nullptr : &*found;
}

Status checkUsage(const Request& request)
{
    const Command* command = findCommand(request.verb);
    if (command == nullptr)
        return Error{
            Text::tr("There is no command \"%1\". \"petyard --help\" lists them.").arg(singleLine(request.verb))};
    if (const QString fault = usageFault(*command, request); !fault.isEmpty())
        return Error{Text::tr("%1\nUsage: petyard %2 %3").arg(fault, command->verb, command->synopsis()).trimmed()};
    return Done{};
}

void execute(const Call& call)
{
    if (const Status usage = checkUsage(call.request); !usage)
        return call.reply(Reply::wrongUsage(usage.error().message));
    if (call.home != nullptr)
        call.home->watchDatabase();
    const Command& command = *findCommand(call.request.verb);
    if (!command.run)
        return call.reply(Reply::refusal({Text::tr("\"%1\" runs only from the command line.").arg(command.verb)}));
    command.run(call);
}

QMap<QString, QString> Call::assignments(qsizetype first) const
{
    QMap<QString, QString> values;
    for (const QString& argument : request.arguments.mid(first))
        values[argument.section('=', 0, 0).trimmed()] = argument.section('=', 1);
    return values;
}

std::optional<QString> Call::option(const QString& name) const
{
    return request.options.contains(name) ? std::optional(request.options[name].toString()) : std::nullopt;
}

std::optional<int> Call::number(const QString& name) const
{
    return request.options.contains(name) ? std::optional(request.options[name].toVariant().toInt()) : std::nullopt;
}

QString Command::synopsis() const
{
    QStringList words;
    for (const Parameter& parameter : parameters) {
        if (parameter.kind == Parameter::Kind::SocketOnly)
            continue;
        const QString word = parameter.isOption()
                                 ? QString("--%1 %2").arg(parameter.name, parameter.valueName).trimmed()
                                 : parameter.name;
        words.append(parameter.isOptional ? '[' + word + ']' : word);
    }
    return usage.isEmpty() ? words.join(' ') : usage;
}

QList<Parameter> Command::options() const
{
    QList<Parameter> found = parameters;
    found.removeIf([](const Parameter& parameter) { return !parameter.isOption(); });
    return found;
}

const Parameter* Command::parameterAt(qsizetype index) const
{
    for (const Parameter& parameter : parameters) {
        if (!parameter.isOption() && parameter.kind != Parameter::Kind::SocketOnly &&
            (index-- == 0 || parameter.repeats))
            return &parameter;
    }
    return nullptr;
}

namespace takes {

Parameter word(const QString& name)
{
    return {Parameter::Kind::Word, name};
}

Parameter path(const QString& name)
{
    return {Parameter::Kind::Path, name};
}

Parameter petOrPath(const QString& name)
{
    return {Parameter::Kind::Pet, name};
}

Parameter oneOf(const QStringList& choices)
{
    return {.name = choices.join('|'), .choices = choices};
}

Parameter assignments()
{
    return many({Parameter::Kind::Assignment, "KEY=VALUE..."});
}

Parameter many(Parameter parameter)
{
    parameter.repeats = true;
    return parameter;
}

Parameter optional(Parameter parameter)
{
    parameter.isOptional = true;
    return parameter;
}

Parameter flag(const QString& name)
{
    return option(name, {});
}

Parameter option(const QString& name, const QString& valueName)
{
    return optional({Parameter::Kind::Option, name, valueName});
}

Parameter secret(const QString& name)
{
    return optional({Parameter::Kind::Secret, name, "-"});
}

Parameter socketOnly(const QString& name)
{
    return optional({Parameter::Kind::SocketOnly, name});
}

} // namespace takes

} // namespace petyard
