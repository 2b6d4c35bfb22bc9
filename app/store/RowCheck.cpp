#include "store/RowCheck.h"

#include "core/Friend.h"
#include "core/Text.h"
#include "farm/Record.h"
#include "store/FarmTable.h"
#include "store/Migrations.h"

namespace petyard {
namespace {

template <typename Enum>
QString isNoneOf(const QString& column)
{
    return QString("%1 NOT IN ('%2')").arg(column, namesOf<Enum>().join("', '"));
}

/// A backup's record as the migrations would leave it, worked out in memory.
Result<std::optional<QString>> currentFarmRecord(Database& database)
{
    Result<std::optional<QString>> record = loadFarmRecord(database);
    const QStringList migrations = shippedMigrations();
    const qint64 format = database.number("PRAGMA user_version").value_or(0);
    if (!record || !*record || format >= migrations.size())
        return record;
    const Result<std::unique_ptr<Database>> scratch = Database::open(":memory:");
    const auto noBackup = [] { return Status(Done{}); };
    Status status = scratch ? migrate(**scratch, migrations.first(format), noBackup) : scratch.error();
    status = status ? saveFarmRecord(**scratch, **record) : status;
    status = status ? migrate(**scratch, migrations, noBackup) : status;
    return status ? loadFarmRecord(**scratch) : status.error();
}

Status checkFarmRecord(Database& database, const Folders& folders)
{
    const Result<std::optional<QString>> record = currentFarmRecord(database);
    if (!record || !*record)
        return record ? Status(Done{}) : record.error();
    const Result<farm::Rules> rules = farm::Rules::load(folders.farmFigures());
    // A broken installation says nothing about the record.
    if (!rules)
        return Done{};
    const Result<farm::Farm> stored = farm::fromRecord(**record, *rules);
    return stored ? Status(Done{}) : stored.error();
}

} // namespace

Status checkRows(Database& database, const Folders& folders)
{
    const QString ownerIsGone = "friend NOT IN (SELECT id FROM friends)";
    QList<std::pair<QString, QString>> senselessRows{
        {"friends", QStringList{"id = ''", "name = ''", isNoneOf<VisualStyle>("visual_style"),
                                isNoneOf<Relation>("relation"), isNoneOf<Place>("place")}
                        .join(" OR ")},
        {"spots", ownerIsGone + " OR " + isNoneOf<Place>("place")},
        {"agents", ownerIsGone + " OR " + isNoneOf<Agent>("agent")}};
    // Backups are checked in the format that they were made in.
    if (database.number("SELECT count(*) FROM pragma_table_info('friends') WHERE name = 'temper'") > 0)
        senselessRows.append({"friends", isNoneOf<Temper>("temper")});
    for (const auto& [table, condition] : std::as_const(senselessRows)) {
        const auto rows = database.query(QString("SELECT 1 FROM %1 WHERE %2 LIMIT 1").arg(table, condition));
        if (!rows)
            return rows.error();
        if (!rows->isEmpty())
            return Error{Text::tr("A row of the database's table \"%1\" is damaged.").arg(table)};
    }
    const bool hasFarm = database.number("SELECT count(*) FROM sqlite_master WHERE name = 'farm'") > 0;
    return hasFarm ? checkFarmRecord(database, folders) : Done{};
}

} // namespace petyard
