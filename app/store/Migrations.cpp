#include "store/Migrations.h"

#include "core/Text.h"

#include <QDir>

namespace petyard {
namespace {

constexpr auto statementSeparator = "\n-- next\n";

Status applyMigration(Database& database, const QString& migration, int version)
{
    QList<Database::Statement> statements;
    for (const QString& sql : migration.split(statementSeparator))
        statements.append({sql, {}});
    statements.append({QString("PRAGMA user_version = %1").arg(version), {}});
    return database.transaction([&] { return database.runAll(statements); });
}

} // namespace

QStringList shippedMigrations(const QString& folder)
{
    QStringList migrations;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        if (file.open(QIODevice::ReadOnly | QIODevice::Text))
            migrations.append(QString::fromUtf8(file.readAll()));
    }
    return migrations;
}

Status migrate(Database& database, const QStringList& migrations, const std::function<Status()>& backUp)
{
    const Result<QList<Database::Row>> rows = database.query("PRAGMA user_version");
    if (!rows)
        return rows.error();
    const int version = rows->first()["user_version"].toInt();
    if (version < 0 || version > migrations.size()) {
        return Error{Text::tr("%1 was written by a newer Petyard (format %2; this one reads up to %3). It was left "
                              "untouched. Please update Petyard.")
                         .arg(database.path(), QString::number(version), QString::number(migrations.size()))};
    }

    Status status = database.runAll({{"PRAGMA journal_mode = WAL", {}}, {"PRAGMA synchronous = FULL", {}}});
    if (status && version > 0 && version < migrations.size())
        status = backUp();
    for (int next = version; status && next < migrations.size(); ++next)
        status = applyMigration(database, migrations[next], next + 1);
    // Only now: a migration that rebuilds a table must not set off its cascades.
    return status ? database.run("PRAGMA foreign_keys = ON") : status;
}

} // namespace petyard
