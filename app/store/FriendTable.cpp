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
            .outfit = row["outfit"].toString(),
            .pixelArt = row["pixel_art"].isNull() ? std::nullopt : std::optional(row["pixel_art"].toBool()),
            .chosenTemper = fromName<Temper>(row["temper"].toString()),
            .relation = storedEnum<Relation>(row["relation"]),
            .callMe = row["call_me"].toString(),
            .persona = row["persona"].toString(),
            .provider = row["provider"].toString(),
            .size = std::clamp(row["size"].toInt(), Friend::minSize, Friend::maxSize),
            .place = storedEnum<Place>(row["place"]),
            .closeness = row["closeness"].toInt(),
            .bond = {QDate::fromString(row["bond_day"].toString(), Qt::ISODate), row["bond_kindness"].toInt(),
                     row["bond_pats"].toInt(), row["bond_company"].toInt()},
            .stays = row["stays"].toBool(),
            .invitedAt = QDateTime::fromMSecsSinceEpoch(row["invited_at"].toLongLong()),
            .dismissed = row["dismissed"].toBool(),
            .seenOn = QDate::fromString(row["seen_on"].toString(), Qt::ISODate),
            .appears = storedEnum<Appearance>(row["appears"])};
}

QPointF spotFrom(const Database::Row& row)
{
    return {row["x"].toDouble(), row["y"].toDouble()};
}

/// Only the one with that id, or else all.
Result<QList<Friend>> queryFriends(Database& database, const std::optional<QString>& id)
{
    const QVariantList values = id ? QVariantList{*id} : QVariantList();
    const QString owned = id ? " WHERE friend = ?" : "";
    const auto rows =
        database.query(id ? "SELECT * FROM friends WHERE id = ?" : "SELECT * FROM friends ORDER BY position", values);
    const auto spots = database.query("SELECT * FROM spots" + owned, values);
    const auto layoutSpots = database.query("SELECT * FROM layout_spots" + owned, values);
    const auto agents = database.query("SELECT * FROM agents" + owned, values);
    const auto projects = database.query("SELECT * FROM projects" + owned + " ORDER BY folder", values);
    for (const auto* table : {&rows, &spots, &layoutSpots, &agents, &projects}) {
        if (!*table)
            return table->error();
    }
    QList<Friend> friends;
    QHash<QString, Friend*> byId;
    friends.reserve(rows->size());
    for (const Database::Row& row : *rows)
        byId[row["id"].toString()] = &friends.emplace_back(friendFrom(row));
    const auto forEachOwned = [&byId](const QList<Database::Row>& table, const auto& take) {
        for (const Database::Row& row : table) {
            if (Friend* pal = byId.value(row["friend"].toString()))
                take(*pal, row);
        }
    };
    forEachOwned(*spots,
                 [](Friend& pal, const auto& row) { pal.spots[storedEnum<Place>(row["place"])] = spotFrom(row); });
    forEachOwned(*layoutSpots,
                 [](Friend& pal, const auto& row) { pal.layoutSpots[row["layout"].toString()] = spotFrom(row); });
    forEachOwned(*agents, [](Friend& pal, const auto& row) {
        pal.agents.append(storedEnum<Agent>(row["agent"]));
        std::ranges::sort(pal.agents);
    });
    forEachOwned(*projects, [](Friend& pal, const auto& row) { pal.projects.append(row["folder"].toString()); });
    return friends;
}

} // namespace

Result<QList<Friend>> loadFriends(Database& database)
{
    return queryFriends(database, std::nullopt);
}

Result<QList<Friend>> reloadFriends(Database& database, QList<Friend> friends, const QStringList& ids)
{
    for (const QString& id : ids) {
        const Result<QList<Friend>> found = queryFriends(database, id);
        const auto known = std::ranges::find(friends, id, &Friend::id);
        // Only the whole table tells where a newcomer stands.
        if (!found || found->isEmpty() || known == friends.end())
            return loadFriends(database);
        *known = found->first();
    }
    return friends;
}

Status saveFriend(Database& database, const Friend& pal)
{
    QList<Database::Statement> statements{
        {"INSERT INTO friends (id, name, pet, visual_style, relation, call_me, persona, size, place, closeness,"
         " invited_at, dismissed, stays) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
         " ON CONFLICT (id) DO UPDATE SET name = excluded.name, pet = excluded.pet,"
         " visual_style = excluded.visual_style, relation = excluded.relation, call_me = excluded.call_me,"
         " persona = excluded.persona, size = excluded.size, place = excluded.place, closeness = excluded.closeness,"
         " dismissed = excluded.dismissed, stays = excluded.stays",
         {pal.id, pal.name, pal.pet, nameOf(pal.visualStyle), nameOf(pal.relation), pal.callMe, pal.persona, pal.size,
          nameOf(pal.place), pal.closeness, pal.invitedAt.toMSecsSinceEpoch(), pal.dismissed, pal.stays}}};
    statements.append({"UPDATE friends SET bond_day = ?, bond_kindness = ?, bond_pats = ?, bond_company = ?,"
                       " provider = ?, outfit = ?, temper = ?, pixel_art = ?, seen_on = ?, appears = ? WHERE id = ?",
                       {pal.bond.day.toString(Qt::ISODate), pal.bond.kindness, pal.bond.pats, pal.bond.company,
                        pal.provider, pal.outfit, pal.chosenTemper ? QVariant(nameOf(*pal.chosenTemper)) : QVariant(),
                        pal.pixelArt ? QVariant(*pal.pixelArt) : QVariant(), pal.seenOn.toString(Qt::ISODate),
                        nameOf(pal.appears), pal.id}});
    for (const auto& [place, spot] : pal.spots.asKeyValueRange()) {
        statements.append({"REPLACE INTO spots (friend, place, x, y) VALUES (?, ?, ?, ?)",
                           {pal.id, nameOf(place), spot.x(), spot.y()}});
    }
    for (const auto& [layout, spot] : pal.layoutSpots.asKeyValueRange()) {
        statements.append({"REPLACE INTO layout_spots (friend, layout, x, y) VALUES (?, ?, ?, ?)",
                           {pal.id, layout, spot.x(), spot.y()}});
    }
    statements.append({"DELETE FROM agents WHERE friend = ?", {pal.id}});
    for (const Agent agent : pal.agents)
        statements.append({"REPLACE INTO agents (agent, friend) VALUES (?, ?)", {nameOf(agent), pal.id}});
    statements.append({"DELETE FROM projects WHERE friend = ?", {pal.id}});
    for (const QString& folder : pal.projects)
        statements.append({"REPLACE INTO projects (friend, folder) VALUES (?, ?)", {pal.id, folder}});
    return database.runAll(statements);
}

Status deleteFriend(Database& database, const QString& id)
{
    return database.run("DELETE FROM friends WHERE id = ?", {id});
}

} // namespace petyard
