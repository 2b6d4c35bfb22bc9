#include "store/PlayPetsTable.h"

namespace petyard {

Result<PlayPetsRecord> loadPlayPetsRecord(Database& database)
{
    const auto saves = database.query("SELECT folder FROM playpets_saves ORDER BY position DESC");
    const auto friends = database.query("SELECT id FROM playpets_friends");
    const auto pets = database.query("SELECT asset_id, pet FROM playpets_pets");
    for (const auto* table : {&saves, &friends, &pets}) {
        if (!*table)
            return table->error();
    }
    PlayPetsRecord record;
    for (const Database::Row& row : *saves)
        record.saveFolders.append(row["folder"].toString());
    for (const Database::Row& row : *friends)
        record.history.friends.insert(row["id"].toString());
    for (const Database::Row& row : *pets)
        record.history.pets[row["asset_id"].toString()] = row["pet"].toString();
    return record;
}

Result<QMap<int, QByteArray>> loadPlayPetsSaves(Database& database, const QString& mark, const QSet<QString>& marks)
{
    const auto positions = database.query("SELECT position FROM playpets_saves");
    if (!positions)
        return positions.error();
    QMap<int, QByteArray> saves;
    for (const Database::Row& row : *positions) {
        const int position = row["position"].toInt();
        if (marks.contains(mark.arg(position)))
            continue;
        const auto text = database.query("SELECT state_json FROM playpets_saves WHERE position = ?", {position});
        if (!text)
            return text.error();
        saves[position] = text->first()["state_json"].toByteArray();
    }
    return saves;
}

bool keepsPlayPetsSave(Database& database, const QByteArray& text)
{
    const auto same = database.query("SELECT position FROM playpets_saves WHERE state_json = ?", {text});
    return same && !same->isEmpty();
}

Status recordPlan(Database& database, const playpets::Plan& plan, const QDateTime& now)
{
    QList<Database::Statement> statements{
        {"INSERT INTO playpets_saves (folder, state_json, brought_at) VALUES (?, ?, ?)",
         {plan.save.folder, plan.save.text, now.toMSecsSinceEpoch()}}};
    for (const playpets::Newcomer& newcomer : plan.newcomers)
        statements.append({"INSERT INTO playpets_friends (id) VALUES (?)", {newcomer.pal.id}});
    for (const auto& [assetId, pet] : plan.pets.asKeyValueRange())
        statements.append({"INSERT INTO playpets_pets (asset_id, pet) VALUES (?, ?)", {assetId, pet.id}});
    return database.runAll(statements);
}

} // namespace petyard
