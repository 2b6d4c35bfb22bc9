#pragma once

#include "stage/Role.h"
#include "ui/farm/FarmPlan.h"

namespace petyard::plan {

/// Who is seen on the farm: the animals, the active friend, and friends who have work.
struct Cast {
    QList<Role> roles;
    QList<Resident> residents;
};

Cast castOf(const farm::Farm& farm);

} // namespace petyard::plan
