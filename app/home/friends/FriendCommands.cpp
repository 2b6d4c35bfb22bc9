#include "home/friends/FriendCommands.h"

#include "core/Text.h"
#include "home/Lookup.h"
#include "home/Reports.h"
#include "store/FriendTable.h"

#include <QJsonArray>

namespace petyard {
namespace {

Result<Friend> savedFriend(Home& home, const Result<Friend>& pal)
{
    const Status saved = pal ? home.save({*pal}) : pal.error();
    if (!saved)
        return saved.error();
    return *home.findFriend(pal->id);
}

auto reportFriend(const Call& call)
{
    return [home = call.home](const Friend& pal) { return report(*home, pal); };
}

void runFriends(const Call& call)
{
    call.answer(ListFriends{call.flag("all")}, [home = call.home](const QList<Friend>& friends) {
        QJsonArray list;
        for (const Friend& pal : friends)
            list.append(report(*home, pal));
        return list;
    });
}

void runSet(const Call& call)
{
    EditFriend edit{call.word(0)};
    const QMap<QString, QString> assignments = call.assignments(1);
    for (const auto& [key, value] : assignments.asKeyValueRange()) {
        if (const Status read = readChange(edit.changes, key, value); !read) {
            // Of several faults, the first is told.
            const Result<Friend> pal = lookUpFriend(*call.home, edit.who);
            const Result<Friend> soFar = pal ? withChanges(*call.home, *pal, edit.changes) : pal;
            return call.reply(Reply::refusal(soFar ? read.error() : soFar.error()));
        }
    }
    call.answer(edit, reportFriend(call));
}

QString whereabouts(const QJsonValue& pal)
{
    if (pal["dismissed"].toBool())
        return Text::tr("dismissed");
    return pal["parked"].toBool() ? Text::tr("parked: %1").arg(wordOf(pal["parkedReason"])) : wordOf(pal["place"]);
}

QString friendsTable(const QJsonValue& value)
{
    const QJsonArray friends = value.toArray();
    if (friends.isEmpty())
        return Text::tr("No friends are here. Try \"petyard invite clover\".\n");
    QList<QStringList> rows{{"ID", Text::tr("NAME"), Text::tr("PET"), Text::tr("PLACE")}};
    for (const QJsonValue pal : friends)
        rows.append({wordOf(pal["id"]), wordOf(pal["name"]), wordOf(pal["pet"]), whereabouts(pal)});
    return tableOf(rows);
}

QString invitationProse(const QJsonValue& pal)
{
    return Text::tr("%1 is in the yard (id %2).\n").arg(wordOf(pal["name"]), wordOf(pal["id"]));
}

} // namespace

Result<Friend> InviteFriend::run(const Context& context) const
{
    Home& home = *context.home;
    const Result<Pet> found = lookUpPet(home.shelf(), pet);
    return savedFriend(home, found ? edited(home, newFriend(home, *found), {.name = name}) : found.error());
}

Result<QList<Friend>> ListFriends::run(const Context& context) const
{
    // Files may have changed behind our back, and the screen should agree with the answer.
    if (context.app != nullptr)
        context.home->noteShelfChanged();
    else
        context.home->lookForDamage(Home::Search::ChangedFiles);
    QList<Friend> friends = context.home->friends();
    friends.removeIf([this](const Friend& pal) { return pal.dismissed && !withDismissed; });
    return friends;
}

Result<Friend> EditFriend::run(const Context& context) const
{
    const Result<Friend> pal = lookUpFriend(*context.home, who);
    return savedFriend(*context.home, pal ? edited(*context.home, *pal, changes) : pal);
}

Result<Friend> DismissFriend::run(const Context& context) const
{
    Result<Friend> pal = lookUpFriend(*context.home, who, !dismissed);
    if (pal)
        pal->dismissed = dismissed;
    return savedFriend(*context.home, pal);
}

Result<Friend> ForgetFriend::run(const Context& context) const
{
    Result<Friend> pal = lookUpFriend(*context.home, who, true);
    if (!pal)
        return pal;
    if (!pal->dismissed)
        return Error{Text::tr("%1 is still here. Dismiss them first.").arg(pal->name)};
    const Status deleted = context.home->commit([&pal](Database& database) { return deleteFriend(database, pal->id); });
    return deleted ? pal : deleted.error();
}

QList<Command> friendCommands()
{
    using namespace takes;
    return {
        {.verb = "invite",
         .parameters = {word("PET"), option("name", "NAME")},
         .summary = Text::tr("Make a new friend of a pet"),
         .run =
             [](const Call& call) {
                 call.answer(InviteFriend{call.word(0), call.option("name")}, reportFriend(call));
             },
         .prose = invitationProse},
        {.verb = "friends",
         .parameters = {flag("all")},
         .summary = Text::tr("List your friends; with --all, the dismissed ones too"),
         .run = runFriends,
         .prose = friendsTable},
        {.verb = "set",
         .parameters = {word("FRIEND"), assignments()},
         .summary = Text::tr("Change a friend, such as name=Bean size=160 place=desktop"),
         .run = runSet},
        {.verb = "dismiss",
         .parameters = {word("FRIEND")},
         .summary = Text::tr("Send a friend home, with everything kept"),
         .run = [](const Call& call) { call.answer(DismissFriend{call.word(0)}, reportFriend(call)); },
         .prose = saying(Text::tr("%1 went home. \"petyard welcome-back\" undoes that.\n"), "name")},
        {.verb = "welcome-back",
         .parameters = {word("FRIEND")},
         .summary = Text::tr("Bring a dismissed friend back"),
         .run =
             [](const Call& call) {
                 call.answer(DismissFriend{call.word(0), false}, reportFriend(call));
             },
         .prose = saying(Text::tr("%1 is back.\n"), "name")},
        {.verb = "forget",
         .parameters = {word("FRIEND")},
         .summary = Text::tr("Delete a dismissed friend for good"),
         .run = [](const Call& call) { call.answer(ForgetFriend{call.word(0)}, reportFriend(call)); },
         .prose = saying(Text::tr("%1 is deleted.\n"), "name")},
    };
}

} // namespace petyard
