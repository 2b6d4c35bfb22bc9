#pragma once

#include "agents/Bulletin.h"
#include "home/Home.h"

namespace petyard {

/// The pet with that id, or the only one with that name.
Result<Pet> lookUpPet(const Shelf& shelf, const QString& idOrName);

/// The friend with that id, or the only one with that name. Where a present and a dismissed friend share a name,
/// `dismissed` says which is meant.
Result<Friend> lookUpFriend(const Home& home, const QString& idOrName, bool dismissed = false);

/// The friend who has that agent, or else the first. Null if nobody is here: the dismissed and the parked do not count.
const Friend* keeperOf(const Home& home, std::optional<Agent> agent);

/// The friend who is tied to the run's folder, by the longest path. Null if there is none here.
const Friend* projectKeeperOf(const Home& home, const Run& run);

/// The friend that is named, or else the agent's keeper.
Result<Friend> addressee(const Home& home, const std::optional<QString>& who, std::optional<Agent> agent = {});

/// By friend's id. Finding a keeper looks at files, so whoever goes through all friends asks this once.
QHash<QString, QList<Run>> runsByFriend(const Home& home);
QList<Run> runsOf(const Home& home, const Friend& pal);

} // namespace petyard
