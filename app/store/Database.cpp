#include "store/Database.h"

#include "core/Text.h"

#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUuid>

namespace petyard {
namespace {

/// SQLite's result codes. An extended one has its primary code in its lowest byte.
enum SqliteCode {
    ReadOnly = 8,
    InputOutput = 10,
    Corrupt = 11,
    Full = 13,
    CannotOpen = 14,
    NotADatabase = 26,
    FailedWrite = 778
};
constexpr int primaryCode = 0xff;

} // namespace

Database::Database(QString path) : m_path(std::move(path)), m_connection(QUuid::createUuid().toString()) {}

Database::~Database()
{
    QSqlDatabase::removeDatabase(m_connection);
}

Result<std::unique_ptr<Database>> Database::open(const QString& path, Access access)
{
    std::unique_ptr<Database> database(new Database(path));
    QSqlDatabase connection = QSqlDatabase::addDatabase("QSQLITE", database->m_connection);
    connection.setDatabaseName(path);
    if (access == Access::Read)
        connection.setConnectOptions("QSQLITE_OPEN_READONLY");
    if (!connection.open())
        return database->failure(connection.lastError());
    return database;
}

Result<QList<Database::Row>> Database::query(const QString& sql, const QVariantList& values)
{
    QSqlQuery statement(QSqlDatabase::database(m_connection));
    statement.setForwardOnly(true);
    if (!statement.prepare(sql))
        return failure(statement.lastError());
    // The driver would bind a null QString as NULL.
    for (const QVariant& value : values)
        statement.addBindValue(value == QVariant(QString()) ? QVariant(QString("")) : value);
    if (!statement.exec())
        return failure(statement.lastError());

    QList<Row> rows;
    while (statement.next()) {
        const QSqlRecord record = statement.record();
        Row& row = rows.emplace_back();
        for (int column = 0; column < record.count(); ++column)
            row[record.fieldName(column)] = record.value(column);
    }
    if (statement.lastError().isValid())
        return failure(statement.lastError());
    return rows;
}

Status Database::run(const QString& sql, const QVariantList& values)
{
    const Result<QList<Row>> rows = query(sql, values);
    if (!rows)
        return rows.error();
    return Done{};
}

std::optional<qint64> Database::number(const QString& sql)
{
    const Result<QList<Row>> rows = query(sql);
    return rows && !rows->isEmpty() ? std::optional(rows->first().first().toLongLong()) : std::nullopt;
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
    const bool commits = static_cast<bool>(status);
    status = commits ? run("COMMIT") : status;
    if (status)
        return status;
    // After a failed sync the log holds the whole change, and the next start would find it unless it is written over.
    const bool mayBeInLog = commits && (m_lastFault & primaryCode) == InputOutput && m_lastFault != FailedWrite;
    // SQLite may have rolled back by itself, so a failure here is no news.
    std::ignore = run("ROLLBACK");
    if (mayBeInLog && !tryWriting())
        return Error{status.error().message + ' ' + Text::tr("It is unknown whether the change was kept."), true};
    return status;
}

Status Database::tryWriting()
{
    const Result<QList<Row>> version = query("PRAGMA user_version");
    return version ? run(QString("PRAGMA user_version = %1").arg(version->first().first().toInt())) : version.error();
}

Status Database::checkPages(Check check)
{
    const Result<QList<Row>> rows =
        query(check == Check::Quick ? "PRAGMA quick_check(1)" : "PRAGMA integrity_check(1)");
    if (!rows)
        return rows.error();
    const QString verdict = rows->isEmpty() ? QString() : rows->first().first().toString();
    if (verdict == "ok")
        return Done{};
    m_isDamaged = true;
    return Error{Text::tr("The database %1 is damaged: %2.").arg(m_path, singleLine(verdict))};
}

Error Database::failure(const QSqlError& error)
{
    m_lastFault = error.nativeErrorCode().toInt();
    const int code = m_lastFault & primaryCode;
    const QString cause = error.databaseText().isEmpty() ? error.text() : error.databaseText();
    QString message = Text::tr("Cannot use the database %1: %2.").arg(m_path, cause);
    if (code == Corrupt || code == NotADatabase) {
        m_isDamaged = true;
        message += ' ' + Text::tr("Start Petyard again to go back to its newest backup.");
    } else if (code == ReadOnly || code == InputOutput || code == Full || code == CannotOpen) {
        message += ' ' + Text::tr("Is the disk full or read-only?");
    }
    return {message};
}

} // namespace petyard
