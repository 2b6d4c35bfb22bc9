#include "core/Text.h"
#include "home/Handlers.h"
#include "home/Lookup.h"
#include "home/Reports.h"
#include "petfile/Check.h"

#include <QDir>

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
    QStringList errors;
    for (const Finding& finding : findings) {
        if (finding.isError)
            errors.append(finding.text());
    }
    const QJsonObject value{{"ok", errors.isEmpty()}, {"findings", toJson(findings)}};
    call.reply({errors.isEmpty() ? Reply::Success : Reply::Refused, value, errors.join('\n')});
}

void importPets(const Call& call)
{
    call.home->imports().start(
        onePathPerPet(call.request.arguments), [reply = call.reply](const QList<Imported>& results) {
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

void removePet(const Call& call)
{
    Home& home = *call.home;
    const QString wanted = call.request.arguments.first();
    Result<Pet> pet = lookUpPet(home.shelf(), wanted);
    // One that no longer loads can still be removed by its id.
    if (!pet && QDir(home.folders().importedPets()).entryList(QDir::Dirs | QDir::NoDotAndDotDot).contains(wanted))
        pet = Pet{.id = wanted, .name = wanted};
    if (!pet)
        return call.reply(Reply::refusal(pet.error()));
    if (pet->builtin)
        return call.reply(Reply::refusal({Text::tr("%1 is built in, and cannot be removed.").arg(pet->name)}));
    if (const Status removed = removeImported(pet->id, home.folders()); !removed)
        return call.reply(Reply::refusal(removed.error()));
    home.noteShelfChanged();

    QJsonArray parked;
    for (const Friend& pal : home.friends()) {
        if (pal.pet == pet->id)
            parked.append(pal.id);
    }
    call.reply(Reply::success(QJsonObject{{"id", pet->id}, {"name", pet->name}, {"parked", parked}}));
}

} // namespace petyard::handlers
