#pragma once

#include "ui/App.h"

namespace petyard {

/// The pets that pass a filter and a search, in shelf order. The shelf is read only once `app` is set.
class ShelfModel : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::App* app MEMBER m_app WRITE setApp NOTIFY queryChanged)
    /// people, animals, other, or empty for all.
    Q_PROPERTY(QString group MEMBER m_group NOTIFY queryChanged)
    /// Words to find in the name or the creator.
    Q_PROPERTY(QString search MEMBER m_search NOTIFY queryChanged)

public:
    ShelfModel();

    void setApp(App* app);

signals:
    void queryChanged();

protected:
    virtual QList<Pet> petsOf(const Shelf& shelf) const { return shelf.all(); }

private:
    void reload();
    void refresh();
    bool passes(const Pet& pet) const;

    App* m_app = nullptr;
    QString m_group;
    QString m_search;
    QList<Pet> m_pets;
};

/// The pets that the empty yard offers.
class StartersModel : public petyard::ShelfModel {
    Q_OBJECT
    QML_ELEMENT

protected:
    QList<Pet> petsOf(const Shelf& shelf) const override { return shelf.builtins().mid(0, 3); }
};

} // namespace petyard
