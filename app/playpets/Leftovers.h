#pragma once

#include "petfile/JsonFile.h"

namespace petyard::playpets {

/// Sentences on the parts of a `state.json` that Petyard has no place for, does not know or cannot read.
QStringList leftoversOf(const Json& state);

} // namespace petyard::playpets
