#include "store/RowCheck.h"

#include "core/Friend.h"
#include "core/Text.h"
#include "farm/Record.h"
#include "store/FarmTable.h"

namespace petyard {
namespace {

template <typename Enum>
QString isNoneOf(const QString& column)
{
    return QString("%1 NOT IN ('%2')").arg(column, namesOf<Enum>().join("', '"));
}

Status checkFarmRecord(Database& database, const Folders& folders)
{
    const Result<std::optional<QString>> record = loadFarmRecord(database);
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
