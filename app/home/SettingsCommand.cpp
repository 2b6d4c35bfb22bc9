#include "home/Autostart.h"
#include "home/Handlers.h"
#include "home/Reports.h"
#include "store/SettingsTable.h"

namespace petyard::handlers {
namespace {

Status changeSettings(Home& home, const QMap<QString, QString>& changes)
{
    Settings changed = home.settings();
    for (const auto& [key, value] : changes.asKeyValueRange()) {
        if (Status status = changed.set(key, value); !status)
            return status;
    }
    Status status = home.commit([&](Database& database) {
        const Status saved = saveSettings(database, changed);
        // Inside the transaction, so that an entry that cannot be written leaves the other settings as they were.
        return saved && changes.contains("startAtLogin") ? autostart::set(changed.startAtLogin(), home.folders())
                                                         : saved;
    });
    if (status && changes.contains("startAtLogin"))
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
