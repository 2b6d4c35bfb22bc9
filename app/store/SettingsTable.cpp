#include "store/SettingsTable.h"

namespace petyard {

Result<Settings> loadSettings(Database& database)
{
    const Result<QList<Database::Row>> rows = database.query("SELECT key, value FROM settings");
    if (!rows)
        return rows.error();
    Settings settings;
    // A setting of a later release stays in the table, and reads as its default here.
    for (const Database::Row& row : *rows)
        std::ignore = settings.set(row["key"].toString(), row["value"].toString());
    return settings;
}

Status saveSettings(Database& database, const Settings& settings)
{
    for (const auto& [key, value] : settings.chosen().asKeyValueRange()) {
        if (Status status = database.run("REPLACE INTO settings (key, value) VALUES (?, ?)", {key, value}); !status)
            return status;
    }
    return Done{};
}

} // namespace petyard
