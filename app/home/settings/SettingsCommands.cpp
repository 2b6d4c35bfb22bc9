#include "home/settings/SettingsCommands.h"

#include "core/Text.h"
#include "home/Reports.h"
#include "home/settings/Autostart.h"

namespace petyard {
namespace {

void runSettings(const Call& call)
{
    const QMap<QString, QString> changes = call.assignments(0);
    if (changes.isEmpty())
        return call.reply(Reply::success(reportSettings(*call.home)));
    SaveSettings save{call.home->settings(), changes.contains("startAtLogin")};
    for (const auto& [key, value] : changes.asKeyValueRange()) {
        if (const Status read = save.wanted.set(key, value); !read)
            return call.reply(Reply::refusal(read.error()));
    }
    call.answer(save, [home = call.home](Done) { return reportSettings(*home); });
}

} // namespace

Status SaveSettings::run(const Context& context) const
{
    Home& home = *context.home;
    if (!setsAutostart)
        return home.save(wanted);
    // The entry and the database change together. What takes room goes first, since undoing it takes none.
    const bool wasOn = autostart::isOn();
    const bool isWanted = wanted.startAtLogin();
    Status status = isWanted ? autostart::set(true, home.folders()) : autostart::checkRemovable();
    status = status ? home.save(wanted) : status;
    if (status ? !isWanted : !wasOn && autostart::isOn()) {
        if (const Status removed = autostart::set(false, home.folders()); !removed)
            status =
                Error{removed.error().message + ' ' + Text::tr("It is unknown whether the change was kept."), true};
    }
    home.noteSettingsChanged();
    return status;
}

QList<Command> settingsCommands()
{
    return {
        {.verb = "settings",
         .parameters = {takes::optional(takes::assignments())},
         .summary = Text::tr("Show or change the settings"),
         .run = runSettings},
    };
}

} // namespace petyard
