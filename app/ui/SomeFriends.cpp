#include "ui/SomeFriends.h"

namespace petyard {

SomeFriends::SomeFriends() : KeyedListModel(FriendsModel::roles())
{
    connect(this, &SomeFriends::stretchChanged, this, &SomeFriends::refresh);
}

void SomeFriends::setAll(FriendsModel* all)
{
    if (std::exchange(m_all, all) == all || all == nullptr)
        return;
    connect(all, &FriendsModel::rowsChanged, this, &SomeFriends::refresh);
    emit stretchChanged();
}

void SomeFriends::refresh()
{
    if (m_all != nullptr)
        setRows(m_all->allRows().mid(m_first, m_most));
}

} // namespace petyard
