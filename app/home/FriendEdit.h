#pragma once

#include "home/Home.h"

namespace petyard {

/// A friend with `key → value` changes applied, or the reason why one of them is refused. Nothing is saved.
Result<Friend> edited(Home& home, Friend pal, const QMap<QString, QString>& changes);

/// A new friend of that pet, named "Clover 2" where "Clover" is taken. Nothing is saved.
Friend newFriend(const Home& home, const Pet& pet);

} // namespace petyard
