#pragma once

#include "ui/KeyedListModel.h"

namespace petyard {

/// A model of maps that each have an `id`, so that their delegates and the keyboard's focus outlast an update.
class Listed : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariantList entries MEMBER m_entries WRITE setEntries NOTIFY rowsChanged)

public:
    Listed() : KeyedListModel({"key", "entry"}) {}

    void setEntries(const QVariantList& entries)
    {
        m_entries = entries;
        QList<QVariantMap> rows;
        for (const QVariant& entry : entries)
            rows.append({{"key", entry.toMap()["id"]}, {"entry", entry}});
        setRows(rows);
    }

private:
    QVariantList m_entries;
};

} // namespace petyard
