#pragma once

#include "home/Commands.h"
#include "home/friends/FriendEdit.h"

namespace petyard {

// `who` is a friend's id or name, and `pet` a pet's.

struct InviteFriend {
    QString pet;
    std::optional<QString> name;

    Result<Friend> run(const Context& context) const;
};

struct ListFriends {
    bool withDismissed = false;

    Result<QList<Friend>> run(const Context& context) const;
};

struct EditFriend {
    QString who;
    FriendChanges changes;

    Result<Friend> run(const Context& context) const;
};

struct DismissFriend {
    QString who;
    bool dismissed = true; ///< False welcomes them back.

    Result<Friend> run(const Context& context) const;
};

struct ForgetFriend {
    QString who;

    Result<Friend> run(const Context& context) const;
};

QList<Command> friendCommands();

} // namespace petyard
