#include "store/KeepsakeTables.h"

namespace petyard {

Result<Keepsakes> loadKeepsakes(Database& database)
{
    const auto plants = database.query("SELECT * FROM plants");
    const auto gifts = database.query("SELECT * FROM gifts ORDER BY rowid");
    const auto album = database.query("SELECT * FROM album");
    const auto marks = database.query("SELECT * FROM yard_marks");
    const auto surprises = database.query("SELECT * FROM surprises ORDER BY number");
    const auto pantry = database.query("SELECT * FROM pantry WHERE count > 0");
    for (const auto* table : {&pantry, &plants, &gifts, &album, &marks, &surprises}) {
        if (!*table)
            return table->error();
    }
    Keepsakes keepsakes;
    for (const Database::Row& row : *plants) {
        keepsakes.plants[row["plot"].toInt()] = {row["kind"].toString(), row["grown"].toLongLong(),
                                                 row["counted_at"].toLongLong(), row["wet_until"].toLongLong()};
    }
    for (const Database::Row& row : *gifts) {
        Gift& gift =
            keepsakes.gifts.emplace_back(Gift{row["id"].toString(), row["kind"].toString(), row["year"].toInt()});
        gift.plantedAt = row["planted_at"].toLongLong();
        if (!row["x"].isNull())
            gift.spot = {row["x"].toDouble(), row["y"].toDouble()};
    }
    for (const Database::Row& row : *album) {
        if (const std::optional<Chapter> chapter = fromName<Chapter>(row["chapter"].toString()))
            keepsakes.album[{*chapter, row["kind"].toString()}] = {row["count"].toInt(), row["best"].toDouble(),
                                                                   row["first_at"].toLongLong()};
    }
    for (const Database::Row& row : *surprises) {
        keepsakes.surprises.append({row["number"].toInt(), QDate::fromString(row["day"].toString(), Qt::ISODate),
                                    fromName<Surprise::Kind>(row["kind"].toString()).value_or(Surprise::Kind::Letter),
                                    row["subject"].toString(), row["friend"].toString(), row["friend_name"].toString(),
                                    row["done"].toBool()});
    }
    for (const Database::Row& row : *pantry) {
        if (const std::optional<Snack> snack = fromName<Snack>(row["snack"].toString()))
            keepsakes.pantry[*snack] = row["count"].toInt();
    }
    for (const Database::Row& row : *marks)
        keepsakes.marks.insert(row["mark"].toString());
    return keepsakes;
}

Status saveKeepsakes(Database& database, const Keepsakes& keepsakes)
{
    QList<Database::Statement> statements{
        {"DELETE FROM plants", {}}, {"DELETE FROM surprises", {}}, {"DELETE FROM pantry", {}}};
    for (const auto& [snack, count] : keepsakes.pantry.asKeyValueRange())
        statements.append({"INSERT INTO pantry (snack, count) VALUES (?, ?)", {nameOf(snack), count}});
    for (const auto& [plot, plant] : keepsakes.plants.asKeyValueRange()) {
        statements.append({"INSERT INTO plants (plot, kind, grown, counted_at, wet_until) VALUES (?, ?, ?, ?, ?)",
                           {plot, plant.kind, plant.grown, plant.countedAt, plant.wetUntil}});
    }
    for (const Gift& gift : keepsakes.gifts) {
        statements.append(
            {"INSERT INTO gifts (id, kind, year, x, y, planted_at) VALUES (?, ?, ?, ?, ?, ?)"
             " ON CONFLICT (id) DO UPDATE SET x = excluded.x, y = excluded.y, planted_at = excluded.planted_at",
             {gift.id, gift.kind, gift.year, gift.spot ? gift.spot->x() : QVariant(),
              gift.spot ? gift.spot->y() : QVariant(), gift.plantedAt}});
    }
    for (const auto& [key, entry] : keepsakes.album.asKeyValueRange()) {
        statements.append({"REPLACE INTO album (chapter, kind, count, best, first_at) VALUES (?, ?, ?, ?, ?)",
                           {nameOf(key.first), key.second, entry.count, entry.best, entry.firstAt}});
    }
    for (const Surprise& each : keepsakes.surprises) {
        statements.append({"INSERT INTO surprises (number, day, kind, subject, friend, friend_name, done)"
                           " VALUES (?, ?, ?, ?, ?, ?, ?)",
                           {each.number, each.day.toString(Qt::ISODate), nameOf(each.kind), each.subject, each.friendId,
                            each.friendName, each.isDone}});
    }
    for (const QString& mark : keepsakes.marks)
        statements.append({"INSERT OR IGNORE INTO yard_marks (mark) VALUES (?)", {mark}});
    return database.runAll(statements);
}

} // namespace petyard
