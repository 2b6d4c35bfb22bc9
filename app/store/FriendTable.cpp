#include "store/FriendTable.h"

namespace petyard {
namespace {

template <typename Enum>
Enum storedEnum(const QVariant& value)
{
    return fromName<Enum>(value.toString()).value_or(Enum{});
}

Friend friendFrom(const Database::Row& row)
{
    return {.id = row["id"].toString(),
            .name = row["name"].toString(),
            .pet = row["pet"].toString(),
            .visualStyle = storedEnum<VisualStyle>(row["visual_style"]),
            .relation = storedEnum<Relation>(row["relation"]),
            .callMe = row["call_me"].toString(),
            .persona = row["persona"].toString(),
            .size = std::clamp(row["size"].toInt(), Friend::minSize, Friend::maxSize),
            .place = storedEnum<Place>(row["place"]),
            .closeness = row["closeness"].toInt(),
            .invitedAt = QDateTime::fromMSecsSinceEpoch(row["invited_at"].toLongLong()),
            .dismissed = row["dismissed"].toBool()};
}

} // namespace

Result<QList<Friend>> loadFriends(Database& database)
{
    const auto rows = database.query("SELECT * FROM friends ORDER BY position");
    const auto spots = database.query("SELECT * FROM spots");
    const auto agents = database.query("SELECT * FROM agents");
    for (const auto* table : {&rows, &spots, &agents}) {
        if (!*table)
            return table->error();
    }
    QList<Friend> friends;
    for (const Database::Row& row : *rows) {
        Friend& pal = friends.emplace_back(friendFrom(row));
        for (const Database::Row& spot : *spots) {
            if (spot["friend"] == pal.id)
                pal.spots[storedEnum<Place>(spot["place"])] = {spot["x"].toDouble(), spot["y"].toDouble()};
        }
        for (const Database::Row& agent : *agents) {
            if (agent["friend"] == pal.id)
                pal.agents.append(storedEnum<Agent>(agent["agent"]));
        }
        std::ranges::sort(pal.agents);
    }
    return friends;
}

Status saveFriend(Database& database, const Friend& pal)
{
    QList<Database::Statement> statements{
        {"INSERT INTO friends (id, name, pet, visual_style, relation, call_me, persona, size, place, closeness,"
         " invited_at, dismissed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
         " ON CONFLICT (id) DO UPDATE SET name = excluded.name, pet = excluded.pet,"
         " visual_style = excluded.visual_style, relation = excluded.relation, call_me = excluded.call_me,"
         " persona = excluded.persona, size = excluded.size, place = excluded.place, closeness = excluded.closeness,"
         " dismissed = excluded.dismissed",
         {pal.id, pal.name, pal.pet, nameOf(pal.visualStyle), nameOf(pal.relation), pal.callMe, pal.persona, pal.size,
          nameOf(pal.place), pal.closeness, pal.invitedAt.toMSecsSinceEpoch(), pal.dismissed}}};
    for (const auto& [place, spot] : pal.spots.asKeyValueRange()) {
        statements.append({"REPLACE INTO spots (friend, place, x, y) VALUES (?, ?, ?, ?)",
                           {pal.id, nameOf(place), spot.x(), spot.y()}});
    }
    statements.append({"DELETE FROM agents WHERE friend = ?", {pal.id}});
    for (const Agent agent : pal.agents)
        statements.append({"REPLACE INTO agents (agent, friend) VALUES (?, ?)", {nameOf(agent), pal.id}});
    return database.runAll(statements);
}

Status deleteFriend(Database& database, const QString& id)
{
    return database.run("DELETE FROM friends WHERE id = ?", {id});
}

} // namespace petyard
