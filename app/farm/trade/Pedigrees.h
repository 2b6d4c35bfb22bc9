#pragma once

#include "farm/Farm.h"

// Horses between farms. In a market, an id ends in `@` and the farm that first sold the horse.
namespace petyard::farm {

Papers papersOf(const Farm& farm, const Animal& horse);
/// The id that this farm has for a horse of the market.
QString localId(const Farm& farm, const QString& id);
QStringList marketIds(const Farm& farm, QStringList ids);
/// It goes with the team, or with none to a free place, or else to the gate. It moves `farm.animals`.
void welcomeHorse(Farm& farm, const Papers& papers, Trip* team, const QString& reason);
/// If it is still the farm's. Its record stays, for its foals' pedigrees.
void seeHorseOff(Farm& farm, const QString& id, const QString& reason);
std::vector<Papers> suppliersHorses(const Farm& farm);
/// Makes these the supplier's horses that the farm knows of. One that a team is fetching stays until the team finds
/// out.
void showSuppliersHorses(Farm& farm, const std::vector<Papers>& horses);

} // namespace petyard::farm
