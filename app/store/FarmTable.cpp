#include "store/FarmTable.h"

namespace petyard {

Result<std::optional<QString>> loadFarmRecord(Database& database)
{
    const auto rows = database.query("SELECT record FROM farm");
    if (!rows)
        return rows.error();
    return rows->isEmpty() ? std::nullopt : std::optional(rows->first()["record"].toString());
}

Status saveFarmRecord(Database& database, const QString& record)
{
    return database.run("REPLACE INTO farm (id, record) VALUES (1, ?)", {record});
}

} // namespace petyard
