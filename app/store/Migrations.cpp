#include "store/Migrations.h"

#include "core/Text.h"

#include <QDir>
#include <QSaveFile>
#include <QTemporaryDir>

namespace petyard {
namespace {

constexpr auto statementSeparator = "\n-- next\n";

Status backUp(Database& database, const QString& folder, int version)
{
    const QString target = folder + QString("/format-%1.db").arg(version);
    const Error failed{Text::tr("Cannot write the backup %1, so the database was not upgraded.").arg(target)};
    QDir().mkpath(folder);
    const QTemporaryDir scratch(folder + "/copy-XXXXXX");
    if (!scratch.isValid())
        return failed;
    QFile copy(scratch.filePath("copy.db"));
    if (Status status = database.run("VACUUM INTO ?", {copy.fileName()}); !status)
        return status;
    // VACUUM INTO does not sync, and QSaveFile does.
    QSaveFile backup(target);
    if (!copy.open(QIODevice::ReadOnly) || !backup.open(QIODevice::WriteOnly) ||
        backup.write(copy.readAll()) != copy.size() || !backup.commit())
        return failed;
    return Done{};
}

Status applyMigration(Database& database, const QString& migration, int version)
{
    QList<Database::Statement> statements;
    for (const QString& sql : migration.split(statementSeparator))
        statements.append({sql, {}});
    statements.append({QString("PRAGMA user_version = %1").arg(version), {}});
    return database.transaction([&] { return database.runAll(statements); });
}

} // namespace

QStringList shippedMigrations()
{
    QStringList migrations;
    for (const QFileInfo& entry : QDir(":/migrations").entryInfoList(QDir::Files, QDir::Name)) {
        QFile file(entry.filePath());
        if (file.open(QIODevice::ReadOnly | QIODevice::Text))
            migrations.append(QString::fromUtf8(file.readAll()));
    }
    return migrations;
}

Status migrate(Database& database, const QStringList& migrations, const QString& backupFolder)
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
        status = backUp(database, backupFolder, version);
    for (int next = version; status && next < migrations.size(); ++next)
        status = applyMigration(database, migrations[next], next + 1);
    // Only now: a migration that rebuilds a table must not set off its cascades.
    return status ? database.run("PRAGMA foreign_keys = ON") : status;
}

} // namespace petyard
