#include "core/Text.h"
#include "home/Handlers.h"
#include "home/Reports.h"

namespace petyard::handlers {

void open(const Call& call)
{
    if (call.screen == nullptr)
        return call.reply(Reply::refusal({Text::tr("Petyard is not running.")}));
    call.screen->open(fromName<Mode>(call.request.arguments.value(0)));
    call.reply(Reply::success());
}

void quit(const Call& call)
{
    if (call.screen != nullptr)
        call.screen->quit();
    call.reply(Reply::success());
}

void settings(const Call& call)
{
    Settings changed = call.home->settings();
    const QMap<QString, QString> changes = assignments(call.request.arguments);
    for (const auto& [key, value] : changes.asKeyValueRange()) {
        if (const Status status = changed.set(key, value); !status)
            return call.reply(Reply::refusal(status.error()));
    }
    const Status saved = changes.isEmpty() ? Status(Done{}) : call.home->save(changed);
    call.reply(saved ? Reply::success(reportSettings(*call.home)) : Reply::refusal(saved.error()));
}

} // namespace petyard::handlers
