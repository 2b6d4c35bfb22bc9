#include "core/Text.h"
#include "home/FriendEdit.h"
#include "home/Handlers.h"
#include "home/Lookup.h"
#include "home/PlayPetsMove.h"
#include "home/Reports.h"
#include "store/FriendTable.h"

namespace petyard::handlers {
namespace {

void saveAndReport(const Call& call, const Result<Friend>& pal)
{
    if (!pal)
        return call.reply(Reply::refusal(pal.error()));
    if (const Status saved = call.home->save({*pal}); !saved)
        return call.reply(Reply::refusal(saved.error()));
    call.reply(Reply::success(report(*call.home, *call.home->findFriend(pal->id))));
}

void setDismissed(const Call& call, bool dismissed)
{
    Result<Friend> pal = lookUpFriend(*call.home, call.request.arguments.first(), !dismissed);
    if (pal)
        pal->dismissed = dismissed;
    saveAndReport(call, pal);
}

} // namespace

void invite(const Call& call)
{
    const Result<Pet> pet = lookUpPet(call.home->shelf(), call.request.arguments.first());
    if (!pet)
        return call.reply(Reply::refusal(pet.error()));
    QMap<QString, QString> changes;
    if (call.request.options.contains("name"))
        changes["name"] = call.request.options["name"].toString();
    saveAndReport(call, edited(*call.home, newFriend(*call.home, *pet), changes));
}

void friends(const Call& call)
{
    // Files may have changed behind our back, and the screen should agree with the answer.
    if (call.app != nullptr)
        call.home->noteShelfChanged();
    else
        call.home->lookForDamage();
    QJsonArray list;
    for (const Friend& pal : call.home->friends()) {
        if (!pal.dismissed || call.request.options["all"].toBool())
            list.append(report(*call.home, pal));
    }
    call.reply(Reply::success(list));
}

void set(const Call& call)
{
    const QStringList& arguments = call.request.arguments;
    const Result<Friend> pal = lookUpFriend(*call.home, arguments.first());
    saveAndReport(call, pal ? edited(*call.home, *pal, assignments(arguments.mid(1))) : pal);
}

void dismiss(const Call& call)
{
    setDismissed(call, true);
}

void welcomeBack(const Call& call)
{
    setDismissed(call, false);
}

void forget(const Call& call)
{
    const Result<Friend> pal = lookUpFriend(*call.home, call.request.arguments.first(), true);
    if (!pal)
        return call.reply(Reply::refusal(pal.error()));
    if (!pal->dismissed)
        return call.reply(Reply::refusal({Text::tr("%1 is still here. Dismiss them first.").arg(pal->name)}));
    const QJsonObject last = report(*call.home, *pal);
    const Status deleted = call.home->commit([&pal](Database& database) { return deleteFriend(database, pal->id); });
    call.reply(deleted ? Reply::success(last) : Reply::refusal(deleted.error()));
}

void migrate(const Call& call)
{
    const MoveRequest request{call.request.arguments.value(0, playpets::usualFolder()),
                              call.request.options["original-folder"].toString(),
                              call.request.options["preview"].toBool()};
    moveFromPlayPets(*call.home, request, [reply = call.reply, request](const Result<playpets::Plan>& plan) {
        reply(plan ? Reply::success(report(*plan, request.preview), plan->warning) : Reply::refusal(plan.error()));
    });
}

} // namespace petyard::handlers
