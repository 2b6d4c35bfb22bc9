#pragma once

#include "core/Result.h"

#include <QVariant>

#include <functional>
#include <memory>
#include <optional>

class QSqlError;

namespace petyard {

/// One SQLite connection. Values are always bound, never written into the SQL.
class Database {
public:
    using Row = QVariantMap;

    struct Statement {
        QString sql;
        QVariantList values;
    };

    enum class Check { Quick, Thorough };
    /// Only writing makes a file that is not there.
    enum class Access { Write, Read };

    /// Opening writes nothing, so a file that is then refused stays as it was.
    static Result<std::unique_ptr<Database>> open(const QString& path, Access access = Access::Write);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString& path() const { return m_path; }

    /// One statement, as the driver takes no more.
    Result<QList<Row>> query(const QString& sql, const QVariantList& values = {});
    Status run(const QString& sql, const QVariantList& values = {});
    /// The one value that a statement gives, unless it fails.
    std::optional<qint64> number(const QString& sql);
    /// Stops at the first that fails.
    Status runAll(const QList<Statement>& statements);
    /// Commits if `work` succeeds; otherwise nothing has changed, unless the error says that this is unknown.
    Status transaction(const std::function<Status()>& work);

    /// Writes to the disk, and changes nothing.
    Status tryWriting();

    /// Reads every page. The thorough check also holds the indexes against their tables.
    Status checkPages(Check check = Check::Quick);
    /// Whether a failure so far was the file's own, and not the disk's or a statement's.
    bool isDamaged() const { return m_isDamaged; }

private:
    explicit Database(QString path);

    Error failure(const QSqlError& error);

    QString m_path;
    QString m_connection;
    bool m_isDamaged = false;
    int m_lastFault = 0;
};

} // namespace petyard
