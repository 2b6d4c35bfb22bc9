#pragma once

#include "home/Home.h"

namespace petyard {

/// With no value, the friend goes by its pet.
template <typename Value>
struct OrByPet {
    std::optional<Value> value;
};

/// What is left out stays as it is.
struct FriendChanges {
    std::optional<QList<Agent>> agents;
    std::optional<Appearance> appears;
    std::optional<QString> callMe;
    std::optional<QString> name;
    std::optional<QString> outfit; ///< Its name, a season or `autoWord`.
    std::optional<QString> persona;
    std::optional<QString> pet;
    std::optional<OrByPet<bool>> pixelArt;
    std::optional<Place> place;
    std::optional<QStringList> projects;
    std::optional<QString> provider; ///< Empty for scripted lines.
    std::optional<Relation> relation;
    std::optional<int> size;
    std::optional<bool> stays;
    std::optional<OrByPet<Temper>> temper;
    std::optional<VisualStyle> visualStyle;
};

/// Reads one `key=value` of the `set` command.
Status readChange(FriendChanges& changes, const QString& key, const QString& value);

/// The friend with those changes, or the first that is refused in itself. Nothing is saved.
Result<Friend> withChanges(Home& home, Friend pal, const FriendChanges& changes);
/// The same, with the changes also held against the pet that the friend ends up with.
Result<Friend> edited(Home& home, const Friend& pal, const FriendChanges& changes);

/// A new friend of that pet, named "Clover 2" where "Clover" is taken. Nothing is saved.
Friend newFriend(const Home& home, const Pet& pet);

} // namespace petyard
