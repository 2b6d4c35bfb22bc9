#pragma once

#include "farm/Farm.h"

namespace petyard::farm {

/// The state as the JSON text that the database keeps. Equal states give equal text.
QString toRecord(const State& state);
/// Refuses a record that does not parse or does not pass `audit`.
Result<Farm> fromRecord(const QString& record, const Rules& rules);

} // namespace petyard::farm
