#pragma once

#include "core/Friend.h"
#include "store/Database.h"

namespace petyard {

/// In the order of invitation, dismissed ones too.
Result<QList<Friend>> loadFriends(Database& database);
/// `friends`, with those ids read again.
Result<QList<Friend>> reloadFriends(Database& database, QList<Friend> friends, const QStringList& ids);

/// Adds or updates a friend, with its spots and agents. Call it inside a transaction.
Status saveFriend(Database& database, const Friend& pal);

/// With everything that belongs to the friend.
Status deleteFriend(Database& database, const QString& id);

} // namespace petyard
