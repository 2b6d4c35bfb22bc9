#pragma once

#include "farm/Farm.h"
#include "farm/Outcome.h"

// Teams on the road, from dispatch until all is unloaded and admitted.
namespace petyard::farm {

/// What the cargo fetches on the trip's terms, if it gets there in that many minutes from now.
int takingsOf(const Farm& farm, const Trip& trip, int minutes);
/// Why the team is not moving. Empty if it is.
QString holdupOf(const Farm& farm, const Trip& trip);
/// Until it is home, if nothing new happens.
int minutesLeft(const Farm& farm, const Trip& trip);

void stepTrips(Farm& farm);
/// Lets teams at the gate unload and stable what now fits. It rolls no dice.
void admitTeams(Farm& farm);

/// The market has answered a slip that the team came with.
void hearFromMarket(Farm& farm, Trip& trip, Ask ask, const Receipt& receipt);
void turnTeamBack(Farm& farm, Trip& trip);

Outcome recall(Farm& farm, Trip& trip);
/// A paid runner takes feed and meals to the team.
Outcome relieve(Farm& farm, Trip& trip);

} // namespace petyard::farm
