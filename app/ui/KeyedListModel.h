#pragma once

#include <QAbstractListModel>
#include <QSet>
#include <QtQml/qqmlregistration.h>

namespace petyard {

/// A list whose rows keep their delegates across updates. A row maps role names to values; the first role is its key.
class KeyedListModel : public QAbstractListModel {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(int count READ count NOTIFY rowsChanged)
    /// Empty if there is no row.
    Q_PROPERTY(QString firstKey READ firstKey NOTIFY rowsChanged)

public:
    int count() const { return static_cast<int>(m_rows.size()); }
    QString firstKey() const { return keyOf(m_rows.value(0)); }
    const QList<QVariantMap>& allRows() const { return m_rows; }
    /// -1 if there is no such row.
    Q_INVOKABLE int indexOf(const QString& key) const;

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : count(); }
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void rowsChanged();

protected:
    explicit KeyedListModel(QStringList roles) : m_roles(std::move(roles)) {}

    /// Neighbours come and go in one step, so a thousand new rows cost a view one update.
    void setRows(const QList<QVariantMap>& rows);

private:
    QString keyOf(const QVariantMap& values) const { return values[m_roles.first()].toString(); }
    QSet<QString> keysOf(const QList<QVariantMap>& rows) const;
    /// Removes the other rows, and gives the keys that are left.
    QSet<QString> keepOnly(const QSet<QString>& keys);
    void insertRun(int at, const QList<QVariantMap>& run);
    /// Moves the row of that key up to `at`, and updates it.
    void bringTo(int at, const QVariantMap& values);

    QStringList m_roles;
    QList<QVariantMap> m_rows;
};

} // namespace petyard
