#include "home/yard/Earnings.h"

#include "core/Text.h"
#include "store/FriendTable.h"
#include "store/KeepsakeTables.h"
#include "store/MemoryTable.h"

#include <QJsonArray>

namespace petyard {
namespace {

QJsonArray albumOf(const Home& home)
{
    QJsonArray found;
    for (const auto& [key, entry] : home.keepsakes().album.asKeyValueRange()) {
        if (const Species* species = home.catalog().find(key.first, key.second)) {
            found.append(QJsonObject{{"chapter", nameOf(species->chapter)},
                                     {"id", species->id},
                                     {"name", species->name},
                                     {"count", entry.count},
                                     {"best", entry.best > 0 ? QJsonValue(entry.best) : QJsonValue()}});
        }
    }
    return found;
}

} // namespace

QList<Friend> rewarded(const Home& home, const QStringList& friendIds, Kindness kindness)
{
    QList<Friend> closer;
    for (const QString& id : friendIds) {
        const Friend* found = home.findFriend(id);
        Friend pal = found != nullptr ? *found : Friend();
        if (const int points = found != nullptr ? pal.bond.earn(kindness, home.clock().now().date()) : 0; points > 0) {
            pal.closeness += std::min(points, std::numeric_limits<int>::max() - pal.closeness);
            closer.append(pal);
        }
    }
    return closer;
}

Status Reward::run(const Context& context) const
{
    const QList<Friend> closer = rewarded(*context.home, friendIds, kindness);
    return closer.isEmpty() ? Status(Done{}) : context.home->save(closer);
}

Status Deed::saveWith(Home& home, Keepsakes keepsakes, const std::function<Status(Database&)>& also) const
{
    const Memory memory{kind, what, home.epochNow()};
    QStringList ids = friendIds;
    ids.removeIf([&home](const QString& id) { return home.findFriend(id) == nullptr; });
    QList<Friend> closer;
    for (const QString& id : std::as_const(ids)) {
        const auto wish = std::ranges::find_if(keepsakes.surprises,
                                               [&](const Surprise& each) { return each.isGrantedBy(id, memory); });
        const bool grants = wish != keepsakes.surprises.end();
        if (grants)
            wish->isDone = true;
        if (const std::optional<Kindness> earns = grants ? Kindness::Gift : kindness)
            closer += rewarded(home, {id}, *earns);
    }
    const auto save = [&](Database& database) {
        Status status = keepsakes != home.keepsakes() ? saveKeepsakes(database, keepsakes) : Done{};
        for (const Friend& pal : std::as_const(closer))
            status = status ? saveFriend(database, pal) : status;
        for (const QString& id : std::as_const(ids))
            status = status ? addMemory(database, id, memory, home.settings().keepsHistory()) : status;
        return status && also ? also(database) : status;
    };
    Status saved = home.commit(save, ids);
    home.noteMemoriesChanged();
    return saved;
}

Result<Find> addToAlbum(Home& home, Keepsakes keepsakes, Find find, const QString& friendId, Kindness kindness)
{
    find.before = keepsakes.record(find.species, find.length, home.epochNow());
    constexpr std::array byChapter{MemoryKind::Catch, MemoryKind::Catch, MemoryKind::Gift,
                                   MemoryKind::Find,  MemoryKind::Find,  MemoryKind::Visitor};
    const Deed deed{
        {friendId}, byChapter.at(static_cast<size_t>(find.species.chapter)), find.species.picture(), kindness};
    const Status saved = deed.saveWith(home, std::move(keepsakes));
    return saved ? Result<Find>(find) : saved.error();
}

QJsonObject report(const Find& find)
{
    return {{"id", find.species.id},
            {"name", find.species.name},
            {"length", find.length > 0 ? QJsonValue(find.length) : QJsonValue()},
            {"new", find.before.count == 0}};
}

Result<Find> RecordCatch::run(const Context& context) const
{
    return addToAlbum(*context.home, context.home->keepsakes(), {species, length}, friendId, Kindness::Catch);
}

Command albumCommand()
{
    return {.verb = "album",
            .summary = Text::tr("List the fish, bugs, flowers and other things that you have found"),
            .run = [](const Call& call) { call.reply(Reply::success(albumOf(*call.home))); },
            .prose = listing({"chapter", "name", "count", "best"})};
}

} // namespace petyard
