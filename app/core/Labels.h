#pragma once

#include "core/Scenery.h"
#include "core/Toys.h"

namespace petyard {

// In the user's language.
QString labelOf(Season season);
QString labelOf(TimeOfDay time);
QString labelOf(Festival festival);
QString labelOf(ToyKind toy);
QString labelOf(Snack snack);
/// Those of the built-in pets are translated.
QString labelOfTrick(const QString& trick);

} // namespace petyard
