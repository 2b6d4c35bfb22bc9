#pragma once

#include "life/Keepsakes.h"

namespace petyard::playpets {

/// Adds the garden and album of a save, as its `state.json`, where Petyard has the same kinds. Doing so again adds
/// nothing. Gives the kinds that were left out.
QStringList bringGarden(const QByteArray& saveText, const Catalog& catalog, Keepsakes& keepsakes, Millis now);

} // namespace petyard::playpets
