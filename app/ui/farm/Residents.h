#pragma once

#include "stage/Role.h"
#include "ui/farm/FarmPlan.h"

namespace petyard::plan {

/// Who is seen on the farm: the animals, the active friend, and friends who have work.
struct Cast {
    QList<Role> roles;
    QList<Resident> residents;
};

Cast castOf(const farm::Farm& farm, const Viewpoint& viewpoint);
/// An icon of what one of those wants who can only be seen from inside. Empty if none wants anything.
QString wantIndoors(const farm::Farm& farm, farm::Spot house);

} // namespace petyard::plan
