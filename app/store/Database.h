#pragma once

#include "core/Result.h"

#include <QVariant>

#include <functional>
#include <memory>

namespace petyard {

/// One SQLite connection. Values are always bound, never written into the SQL.
class Database {
public:
    using Row = QVariantMap;

    struct Statement {
        QString sql;
        QVariantList values;
    };

    /// Opening writes nothing, so a file that is then refused stays as it was.
    static Result<std::unique_ptr<Database>> open(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    const QString& path() const { return m_path; }

    /// One statement, as the driver takes no more.
    Result<QList<Row>> query(const QString& sql, const QVariantList& values = {});
    Status run(const QString& sql, const QVariantList& values = {});
    /// Stops at the first that fails.
    Status runAll(const QList<Statement>& statements);
    /// Commits if `work` succeeds; otherwise nothing has changed.
    Status transaction(const std::function<Status()>& work);

private:
    explicit Database(QString path);

    QString m_path;
    QString m_connection;
};

} // namespace petyard
