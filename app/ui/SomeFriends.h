#pragma once

#include "ui/FriendsModel.h"

namespace petyard {

/// A stretch of the friends, so that a view makes items only for those.
class SomeFriends : public petyard::KeyedListModel {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(petyard::FriendsModel* all MEMBER m_all WRITE setAll NOTIFY stretchChanged)
    Q_PROPERTY(int first MEMBER m_first NOTIFY stretchChanged)
    Q_PROPERTY(int most MEMBER m_most NOTIFY stretchChanged)

public:
    SomeFriends();

    void setAll(FriendsModel* all);

signals:
    void stretchChanged();

private:
    void refresh();

    FriendsModel* m_all = nullptr;
    int m_first = 0;
    int m_most = 0;
};

} // namespace petyard
