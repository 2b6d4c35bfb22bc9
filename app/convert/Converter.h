#pragma once

#include "convert/Draft.h"
#include "petfile/Conversion.h"

namespace petyard::convert {

/// The pets of other formats that the order points at.
Candidates findPets(const ConversionOrder& order);

/// Writes each of them as an ordinary pet.
void convert(const ConversionOrder& order, const std::function<void(const Converted&)>& deliver);

} // namespace petyard::convert
