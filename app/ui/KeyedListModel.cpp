#include "ui/KeyedListModel.h"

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
    const QSet<QString> kept = keepOnly(keysOf(rows));
    for (int at = 0; at < rows.size();) {
        int end = at;
        while (end < rows.size() && !kept.contains(keyOf(rows[end])))
            ++end;
        if (end > at)
            insertRun(at, rows.sliced(at, end - at));
        if (end < rows.size())
            bringTo(end, rows[end]);
        at = end + 1;
    }
    emit rowsChanged();
}

QSet<QString> KeyedListModel::keysOf(const QList<QVariantMap>& rows) const
{
    QSet<QString> keys;
    for (const QVariantMap& values : rows)
        keys.insert(keyOf(values));
    return keys;
}

QSet<QString> KeyedListModel::keepOnly(const QSet<QString>& keys)
{
    for (int last = count() - 1; last >= 0;) {
        int first = last + 1;
        while (first > 0 && !keys.contains(keyOf(m_rows[first - 1])))
            --first;
        if (first <= last) {
            beginRemoveRows({}, first, last);
            m_rows.remove(first, last - first + 1);
            endRemoveRows();
        }
        last = first - 2;
    }
    return keysOf(m_rows);
}

void KeyedListModel::insertRun(int at, const QList<QVariantMap>& run)
{
    beginInsertRows({}, at, at + static_cast<int>(run.size()) - 1);
    m_rows.insert(at, run.size(), {});
    std::ranges::copy(run, m_rows.begin() + at);
    endInsertRows();
}

void KeyedListModel::bringTo(int at, const QVariantMap& values)
{
    const QString key = keyOf(values);
    int from = at;
    while (from < count() && keyOf(m_rows[from]) != key)
        ++from;
    if (from == count())
        return insertRun(at, {values});
    if (from != at) {
        beginMoveRows({}, from, from, {}, at);
        m_rows.move(from, at);
        endMoveRows();
    }
    if (m_rows[at] != values) {
        m_rows[at] = values;
        emit dataChanged(index(at), index(at));
    }
}

} // namespace petyard
