#include "home/Commands.h"

#include "core/Text.h"
#include "home/Doctor.h"
#include "home/Handlers.h"
#include "home/SavedFarm.h"

namespace petyard {
namespace {

QString usageFault(const Command& command, const Request& request)
{
    const QStringList& arguments = request.arguments;
    if (arguments.size() < command.minArguments)
        return Text::tr("An argument is missing.");
    if (arguments.size() > command.maxArguments)
        return Text::tr("\"%1\" is one argument too many.").arg(singleLine(arguments[command.maxArguments]));
    for (const QString& name : request.options.keys()) {
        if (std::ranges::find(command.options, name, &Command::Option::name) == command.options.end())
            return Text::tr("There is no option --%1 here.").arg(singleLine(name));
    }
    for (const QString& argument : arguments) {
        if (!command.choices.isEmpty() && !command.choices.contains(argument, Qt::CaseInsensitive))
            return Text::tr("\"%1\" is none of: %2.").arg(singleLine(argument), command.choices.join(", "));
    }
    if (command.arguments == Command::Arguments::Assignments) {
        for (const QString& argument : arguments.mid(std::max(command.minArguments - 1, 0))) {
            if (argument.indexOf('=') < 1)
                return Text::tr("\"%1\" is not key=value.").arg(singleLine(argument));
        }
    }
    return {};
}

} // namespace

const QList<Command>& commands()
{
    using Needs = Command::Needs;
    using Arguments = Command::Arguments;
    constexpr int many = Command::many;
    // clang-format off
    static const QList<Command> table = QList<Command>{
        {"open", "[yard|mini|desktop]", Text::tr("Run the app in that mode, or switch the running one"),
         0, 1, handlers::open, Needs::Window, Arguments::Words, {}, namesOf<Mode>()},
        {"quit", "", Text::tr("Stop the running app"),
         0, 0, handlers::quit, Needs::App},
        {"hide", "", Text::tr("Hide the friends on the desktop"),
         0, 0, handlers::hide},
        {"show", "", Text::tr("Show them again"),
         0, 0, handlers::show},
        {"recall", "", Text::tr("Bring them to the pointer's screen"),
         0, 0, handlers::recall, Needs::App},
        {"where", "", Text::tr("Say where they are, and what this desktop allows"),
         0, 0, handlers::where, Needs::App},
        {"say", "TEXT [--friend FRIEND]", Text::tr("Have a friend say something in a bubble"),
         1, many, handlers::say, Needs::App, Arguments::Words, {{"friend", "FRIEND"}}},
        {"react", "wave|jump [--friend FRIEND]", Text::tr("Have a friend wave or jump"),
         1, 1, handlers::react, Needs::App, Arguments::Words, {{"friend", "FRIEND"}}, {"wave", "jump"}},
        {"pets", "", Text::tr("List the shelf"),
         0, 0, handlers::pets},
        {"check", "PATH", Text::tr("Validate a pet without importing it"),
         1, 1, handlers::check, Needs::Nothing, Arguments::Paths},
        {"import", "PATH...", Text::tr("Copy pets onto the shelf: folders, zips or sheets"),
         1, many, handlers::importPets, Needs::Home, Arguments::Paths},
        {"remove", "PET", Text::tr("Delete an imported pet; its friends are parked"),
         1, 1, handlers::removePet},
        {"export", "PET DEST [--portable] [--v1] [--replace]", Text::tr("Write a pet as a folder, a .zip or an animated .webp"),
         2, 2, handlers::exportPet, Needs::Home, Arguments::PetAndPath, {{"portable", ""}, {"v1", ""}, {"replace", ""}}},
        {"new", "FOLDER", Text::tr("Start a pet from a labelled template"),
         1, 1, handlers::newPet, Needs::Nothing, Arguments::Paths},
        {"preview", "PATH", Text::tr("Open a pet in the workbench, which follows your saves"),
         1, 1, handlers::preview, Needs::Window, Arguments::Paths},
        {"invite", "PET [--name NAME]", Text::tr("Make a new friend of a pet"),
         1, 1, handlers::invite, Needs::Home, Arguments::Words, {{"name", "NAME"}}},
        {"friends", "[--all]", Text::tr("List your friends; with --all, the dismissed ones too"),
         0, 0, handlers::friends, Needs::Home, Arguments::Words, {{"all", ""}}},
        {"set", "FRIEND KEY=VALUE...", Text::tr("Change a friend, such as name=Bean size=160 place=desktop"),
         2, many, handlers::set, Needs::Home, Arguments::Assignments},
        {"dismiss", "FRIEND", Text::tr("Send a friend home, with everything kept"),
         1, 1, handlers::dismiss},
        {"welcome-back", "FRIEND", Text::tr("Bring a dismissed friend back"),
         1, 1, handlers::welcomeBack},
        {"forget", "FRIEND", Text::tr("Delete a dismissed friend for good"),
         1, 1, handlers::forget},
        {"migrate", "[FOLDER] [--preview] [--original-folder PATH]", Text::tr("Bring friends over from a PlayPets save"),
         0, 1, handlers::migrate, Needs::Home, Arguments::Paths, {{"preview", ""}, {"original-folder", "PATH"}}},
        {"settings", "[KEY=VALUE...]", Text::tr("Show or change the settings"),
         0, many, handlers::settings, Needs::Home, Arguments::Assignments},
        {"backup", "FILE [--replace]", Text::tr("Write your friends, chats and imported pets into one file"),
         1, 1, handlers::backup, Needs::HomeIfItOpens, Arguments::Paths, {{"replace", ""}}},
        {"restore", "FILE", Text::tr("Go back to a backup; what is here is backed up first"),
         1, 1, handlers::restore, Needs::Home, Arguments::Paths},
        {"doctor", "", Text::tr("Check the desktop, your data, pets and hooks"),
         0, 0, [](const Call& call) { call.reply(examine(call.home, call.app, call.whyNoHome)); },
         Needs::HomeIfItOpens},
        farmCommand(),
    } + chatCommands() + agentCommands();
    // clang-format on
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
        return Error{Text::tr("%1\nUsage: petyard %2 %3").arg(fault, command->verb, command->synopsis).trimmed()};
    return Done{};
}

void execute(const Call& call)
{
    if (const Status usage = checkUsage(call.request); !usage)
        return call.reply(Reply::wrongUsage(usage.error().message));
    if (call.home != nullptr)
        call.home->watchDatabase();
    findCommand(call.request.verb)->run(call);
}

QMap<QString, QString> handlers::assignments(const QStringList& arguments)
{
    QMap<QString, QString> values;
    for (const QString& argument : arguments)
        values[argument.section('=', 0, 0).trimmed()] = argument.section('=', 1);
    return values;
}

} // namespace petyard
