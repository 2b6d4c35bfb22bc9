#include "store/Database.h"

#include "core/Text.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace petyard {
namespace {

Error databaseError(const QString& path, const QSqlError& error)
{
    const QString cause = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    return {Text::tr("Cannot use the database %1: %2. Nothing was changed.").arg(path, cause)};
}

} // namespace

Database::Database(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString()) {}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<Database>> Database::open(const QString& path)
{
    std::unique_ptr<Database> database(new Database(path));
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", database->m_connection);
    connection.setDatabaseName(path);
    if (!connection.open())
        return databaseError(path, connection.lastError());
    return database;
}

Result<QList<Database::Row>> Database::query(const QString& sql, const QVariantList& values)
{
    QSqlQuery statement(QSqlDatabase::database(m_connection));
    statement.setForwardOnly(true);
    if (!statement.prepare(sql))
        return databaseError(m_path, statement.lastError());
    // The driver would bind a null QString as NULL.
    for (const QVariant& value : values)
        statement.addBindValue(value == QVariant(QString()) ? QVariant(QString("")) : value);
    if (!statement.exec())
        return databaseError(m_path, statement.lastError());

    QList<Row> rows;
    while (statement.next()) {
        const QSqlRecord record = statement.record();
        Row& row = rows.emplace_back();
        for (int column = 0; column < record.count(); ++column)
            row[record.fieldName(column)] = record.value(column);
    }
    if (statement.lastError().isValid())
        return databaseError(m_path, statement.lastError());
    return rows;
}

Status Database::run(const QString& sql, const QVariantList& values)
{
    const Result<QList<Row>> rows = query(sql, values);
    if (!rows)
        return rows.error();
    return Done{};
}

Status Database::runAll(const QList<Statement>& statements)
{
    for (const Statement& statement : statements) {
        if (Status status = run(statement.sql, statement.values); !status)
            return status;
    }
    return Done{};
}

Status Database::transaction(const std::function<Status()>& work)
{
    Status status = run("BEGIN IMMEDIATE");
    if (!status)
        return status;
    status = work();
    if (status)
        status = run("COMMIT");
    // SQLite may have rolled back by itself, so a failure here is no news.
    if (!status)
        std::ignore = run("ROLLBACK");
    return status;
}

} // namespace petyard
