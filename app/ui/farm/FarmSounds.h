#pragma once

#include "farm/Order.h"
#include "stage/Role.h"

namespace petyard {

/// A file of `sounds/farm/`, or empty. `subject` is the order's first id.
QString soundOf(const farm::Farm& farm, const QString& action, const QString& subject, const farm::Answer& answer);
FarmAir airOf(const farm::Farm& farm);

} // namespace petyard
