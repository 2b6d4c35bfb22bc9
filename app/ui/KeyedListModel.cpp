#include "ui/KeyedListModel.h"

#include <QSet>

namespace petyard {

int KeyedListModel::indexOf(const QString& key) const
{
    const auto found = std::ranges::find(m_rows, key, [this](const QVariantMap& values) { return keyOf(values); });
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

QVariant KeyedListModel::data(const QModelIndex& index, int role) const
{
    return m_rows.value(index.row()).value(m_roles.value(role - Qt::UserRole));
}

QHash<int, QByteArray> KeyedListModel::roleNames() const
{
    QHash<int, QByteArray> names;
    for (int index = 0; index < m_roles.size(); ++index)
        names[Qt::UserRole + index] = m_roles[index].toUtf8();
    return names;
}

void KeyedListModel::setRows(const QList<QVariantMap>& rows)
{
    if (rows == m_rows)
        return;
    QSet<QString> wanted;
    for (const QVariantMap& values : rows)
        wanted.insert(keyOf(values));
    for (int at = count() - 1; at >= 0; --at) {
        if (!wanted.contains(keyOf(m_rows[at]))) {
            beginRemoveRows({}, at, at);
            m_rows.removeAt(at);
            endRemoveRows();
        }
    }
    for (int at = 0; at < rows.size(); ++at) {
        int from = at;
        while (from < count() && keyOf(m_rows[from]) != keyOf(rows[at]))
            ++from;
        if (from == count()) {
            beginInsertRows({}, at, at);
            m_rows.insert(at, rows[at]);
            endInsertRows();
        } else if (from != at) {
            beginMoveRows({}, from, from, {}, at);
            m_rows.move(from, at);
            endMoveRows();
        }
        if (m_rows[at] != rows[at]) {
            m_rows[at] = rows[at];
            emit dataChanged(index(at), index(at));
        }
    }
    emit rowsChanged();
}

} // namespace petyard
