#include "store/KeepsakeTables.h"

namespace petyard {

Result<Keepsakes> loadKeepsakes(Database& database)
{
    const auto plants = database.query("SELECT * FROM plants");
    const auto gifts = database.query("SELECT * FROM gifts ORDER BY rowid");
    const auto album = database.query("SELECT * FROM album");
    const auto marks = database.query("SELECT * FROM yard_marks");
    for (const auto* table : {&plants, &gifts, &album, &marks}) {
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
        if (!row["x"].isNull())
            gift.spot = {row["x"].toDouble(), row["y"].toDouble()};
    }
    for (const Database::Row& row : *album) {
        if (const std::optional<Chapter> chapter = fromName<Chapter>(row["chapter"].toString()))
            keepsakes.album[{*chapter, row["kind"].toString()}] = {row["count"].toInt(), row["best"].toDouble(),
                                                                   row["first_at"].toLongLong()};
    }
    for (const Database::Row& row : *marks)
        keepsakes.marks.insert(row["mark"].toString());
    return keepsakes;
}

Status saveKeepsakes(Database& database, const Keepsakes& keepsakes)
{
    QList<Database::Statement> statements{{"DELETE FROM plants", {}}};
    for (const auto& [plot, plant] : keepsakes.plants.asKeyValueRange()) {
        statements.append({"INSERT INTO plants (plot, kind, grown, counted_at, wet_until) VALUES (?, ?, ?, ?, ?)",
                           {plot, plant.kind, plant.grown, plant.countedAt, plant.wetUntil}});
    }
    for (const Gift& gift : keepsakes.gifts) {
        statements.append({"INSERT INTO gifts (id, kind, year, x, y) VALUES (?, ?, ?, ?, ?)"
                           " ON CONFLICT (id) DO UPDATE SET x = excluded.x, y = excluded.y",
                           {gift.id, gift.kind, gift.year, gift.spot ? gift.spot->x() : QVariant(),
                            gift.spot ? gift.spot->y() : QVariant()}});
    }
    for (const auto& [key, entry] : keepsakes.album.asKeyValueRange()) {
        statements.append({"REPLACE INTO album (chapter, kind, count, best, first_at) VALUES (?, ?, ?, ?, ?)",
                           {nameOf(key.first), key.second, entry.count, entry.best, entry.firstAt}});
    }
    for (const QString& mark : keepsakes.marks)
        statements.append({"INSERT OR IGNORE INTO yard_marks (mark) VALUES (?)", {mark}});
    return database.runAll(statements);
}

} // namespace petyard
