#pragma once

#include "agents/Bulletin.h"
#include "home/Home.h"

#include <QJsonObject>

namespace petyard {

/// The pet with that id, or the only one with that name.
Result<Pet> lookUpPet(const Shelf& shelf, const QString& idOrName);

/// The friend with that id, or the only one with that name. Where a present and a dismissed friend share a name,
/// `dismissed` says which is meant.
Result<Friend> lookUpFriend(const Home& home, const QString& idOrName, bool dismissed = false);

/// The friend who has that agent, or else the first. Null if nobody is here: the dismissed and the parked do not count.
const Friend* keeperOf(const Home& home, std::optional<Agent> agent);

/// The friend that a command's `--friend` names, or else the agent's keeper.
Result<Friend> addressee(const Home& home, const QJsonObject& options, std::optional<Agent> agent = {});

QList<Run> runsOf(const Home& home, const Friend& pal);

} // namespace petyard
