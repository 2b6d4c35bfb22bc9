#include "store/MemoryTable.h"

namespace petyard {

Result<QList<Memory>> loadMemories(Database& database, const QString& friendId)
{
    const auto rows = database.query("SELECT * FROM memories WHERE friend = ? UNION ALL"
                                     " SELECT * FROM passing_memories WHERE friend = ? ORDER BY id DESC",
                                     {friendId, friendId});
    if (!rows)
        return rows.error();
    QList<Memory> memories;
    for (const Database::Row& row : *rows) {
        if (const std::optional<MemoryKind> kind = fromName<MemoryKind>(row["kind"].toString()))
            memories.append({*kind, row["what"].toString(), row["at"].toLongLong(), row["id"].toLongLong()});
    }
    return memories;
}

Status addMemory(Database& database, const QString& friendId, const Memory& memory, bool keep)
{
    const QString table = keep ? "memories" : "passing_memories";
    const QString kind = nameOf(memory.kind);
    // Liking a thing ends disliking it.
    const bool isTaste = memory.kind == MemoryKind::Likes || memory.kind == MemoryKind::Dislikes;
    const QString same = " WHERE friend = ? AND (kind = ? OR (? AND kind IN ('likes', 'dislikes')))"
                         " AND (? OR what = ? COLLATE NOCASE)";
    const QVariantList sameValues{friendId, kind, isTaste, memory.isOnlyOne(), memory.what};
    return database.runAll(
        {{"DELETE FROM " + table + same, sameValues},
         {"DELETE FROM passing_memories" + same, sameValues},
         {QString("INSERT INTO %1 (id, friend, kind, what, at) VALUES (1 + max(ifnull((SELECT max(id) FROM memories),"
                  " 0), ifnull((SELECT max(id) FROM passing_memories), 0)), ?, ?, ?, ?)")
              .arg(table),
          {friendId, kind, memory.what, memory.at}},
         {QString("DELETE FROM %1 WHERE id IN"
                  " (SELECT id FROM %1 WHERE friend = ? AND kind = ? ORDER BY id DESC LIMIT -1 OFFSET ?)")
              .arg(table),
          {friendId, kind, Memory::mostOfAKind}}});
}

Status eraseMemories(Database& database, const QString& friendId, std::optional<qint64> id)
{
    const QVariantList values{friendId, !id.has_value(), id.value_or(0)};
    return database.runAll({{"DELETE FROM memories WHERE friend = ? AND (? OR id = ?)", values},
                            {"DELETE FROM passing_memories WHERE friend = ? AND (? OR id = ?)", values}});
}

} // namespace petyard
