#pragma once

#include "home/Home.h"

namespace petyard {

/// The pet with that id, or the only one with that name.
Result<Pet> lookUpPet(const Shelf& shelf, const QString& idOrName);

/// The friend with that id, or the only one with that name. Where a present and a dismissed friend share a name,
/// `dismissed` says which is meant.
Result<Friend> lookUpFriend(const Home& home, const QString& idOrName, bool dismissed = false);

} // namespace petyard
