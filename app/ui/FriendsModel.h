#pragma once

#include "home/Home.h"
#include "ui/KeyedListModel.h"

namespace petyard {

/// Every friend: those who are here in the order of invitation, then the dismissed.
class FriendsModel : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("App owns it")
    Q_PROPERTY(int presentCount READ presentCount NOTIFY rowsChanged)

public:
    explicit FriendsModel(const Home& home);

    int presentCount() const { return m_presentCount; }

private:
    void refresh();

    const Home& m_home;
    int m_presentCount = 0;
};

} // namespace petyard
