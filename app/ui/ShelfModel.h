#pragma once

#include "ui/App.h"

namespace petyard {

/// The pets that pass a filter and a search, in shelf order. Those at hand show once `app` is set,
/// and a worker reads the rest.
class ShelfModel : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY queryChanged)
    /// people, animals, other, or empty for all.
    Q_PROPERTY(QString group MEMBER m_group NOTIFY queryChanged)
    /// Words to find in the name or the creator.
    Q_PROPERTY(QString search MEMBER m_search NOTIFY queryChanged)
    /// Whether more pets may yet arrive.
    Q_PROPERTY(bool reading MEMBER m_reading NOTIFY readingChanged)

public:
    ShelfModel();

    void setApp(App* app);

signals:
    void queryChanged();
    void readingChanged();

protected:
    virtual void reload();
    const Shelf& shelf() const { return m_app->home().shelf(); }
    void setPets(const QList<Pet>& pets);

private:
    void readWholeShelf();
    void refresh();
    bool passes(const Pet& pet, const QStringList& words) const;

    App* m_app = nullptr;
    QString m_group;
    QString m_search;
    QList<Pet> m_pets;
    bool m_reading = false;
    bool m_changedWhileReading = false;
};

/// The pets that the empty yard offers.
class StartersModel : public petyard::ShelfModel {
    Q_OBJECT
    QML_ELEMENT

protected:
    void reload() override { setPets(shelf().builtins().mid(0, 3)); }
};

} // namespace petyard
