#pragma once

#include "core/Pet.h"
#include "petfile/JsonFile.h"

namespace petyard {

/// Whether a manifest's `petyard` key is of a version that this Petyard does not read.
bool isOfNewerPetyard(const Json& key);

/// Adds what a manifest's `petyard` key says to `pet`, with files as they are written there. The baseline's action
/// sheet goes under an empty name, and a cell that is not given stays empty. A faulty entry is left out with a warning.
void readPetyardKey(const Json& key, Pet& pet, Findings& warnings);

/// Settles the scale and any cell that was not given, and drops the clips whose points lie outside the cell.
void fitToBaseline(Actions& actions, QSize baselineCell, Findings& warnings);

} // namespace petyard
