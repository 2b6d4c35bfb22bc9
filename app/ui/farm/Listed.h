#pragma once

#include "ui/KeyedListModel.h"

#include <QMetaProperty>

namespace petyard {

/// A model of a list of views or maps that each have an `id`, so that their delegates and the keyboard's focus outlast
/// an update. Its roles are the `key`, the `caption` from the entry's name, and the whole `entry`.
class Listed : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant entries MEMBER m_entries WRITE setEntries NOTIFY rowsChanged)

public:
    Listed() : KeyedListModel({"key", "caption", "entry"}) {}

    void setEntries(const QVariant& entries)
    {
        m_entries = entries;
        QList<QVariantMap> rows;
        for (const QVariant& entry : entries.value<QVariantList>())
            rows.append({{"key", fieldOf(entry, "id")}, {"caption", fieldOf(entry, "name")}, {"entry", entry}});
        setRows(rows);
    }

private:
    static QString fieldOf(const QVariant& entry, const char* name)
    {
        const QMetaObject* view = entry.metaType().metaObject();
        if (view == nullptr)
            return entry.toMap().value(name).toString();
        return view->property(view->indexOfProperty(name)).readOnGadget(entry.constData()).toString();
    }

    QVariant m_entries;
};

} // namespace petyard
