#pragma once

#include "petfile/Conversion.h"

namespace petyard::convert {

/// Finds the pets of other formats that the order points at, and writes each as an ordinary one.
void convert(const ConversionOrder& order, const std::function<void(const Converted&)>& deliver);

} // namespace petyard::convert
