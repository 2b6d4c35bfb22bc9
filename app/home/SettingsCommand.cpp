#include "core/Text.h"
#include "home/Autostart.h"
#include "home/Handlers.h"
#include "home/Reports.h"

namespace petyard::handlers {
namespace {

Status changeSettings(Home& home, const QMap<QString, QString>& changes)
{
    Settings changed = home.settings();
    for (const auto& [key, value] : changes.asKeyValueRange()) {
        if (Status status = changed.set(key, value); !status)
            return status;
    }
    if (!changes.contains("startAtLogin"))
        return home.save(changed);
    // The entry and the database change together. What takes room goes first, since undoing it takes none.
    const bool wasOn = autostart::isOn();
    const bool isWanted = changed.startAtLogin();
    Status status = isWanted ? autostart::set(true, home.folders()) : autostart::checkRemovable();
    status = status ? home.save(changed) : status;
    if (status ? !isWanted : !wasOn && autostart::isOn()) {
        if (const Status removed = autostart::set(false, home.folders()); !removed)
            status =
                Error{removed.error().message + ' ' + Text::tr("It is unknown whether the change was kept."), true};
    }
    home.noteSettingsChanged();
    return status;
}

} // namespace

void settings(const Call& call)
{
    const QMap<QString, QString> changes = assignments(call.request.arguments);
    const Status saved = changes.isEmpty() ? Status(Done{}) : changeSettings(*call.home, changes);
    call.reply(saved ? Reply::success(reportSettings(*call.home)) : Reply::refusal(saved.error()));
}

} // namespace petyard::handlers
