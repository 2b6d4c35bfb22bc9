#include "core/Text.h"
#include "home/Handlers.h"
#include "home/Reports.h"
#include "petfile/Check.h"

namespace petyard::handlers {

void pets(const Call& call)
{
    QJsonArray list;
    for (const Pet& pet : call.home->shelf().all())
        list.append(report(pet));
    call.reply(Reply::success(list));
}

void check(const Call& call)
{
    const Findings findings = checkPet(call.request.arguments.first());
    const Finding* error = firstError(findings);
    const QJsonObject value{{"ok", error == nullptr}, {"findings", toJson(findings)}};
    call.reply(error == nullptr ? Reply::success(value) : Reply{Reply::Refused, value, error->text()});
}

void importPets(const Call& call)
{
    call.home->import(onePathPerPet(call.request.arguments), [reply = call.reply](const QList<Imported>& results) {
        QJsonArray list;
        QStringList errors;
        for (const Imported& imported : results) {
            list.append(report(imported));
            if (const Finding* error = firstError(imported.findings))
                errors.append(Text::tr("%1 was not imported. %2").arg(singleLine(imported.path), error->text()));
        }
        reply({errors.isEmpty() ? Reply::Success : Reply::Refused, list, errors.join('\n')});
    });
}

} // namespace petyard::handlers
