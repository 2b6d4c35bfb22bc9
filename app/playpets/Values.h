#pragma once

#include "petfile/JsonFile.h"

// A save may have been edited by hand. What these cannot read, `leftoversOf` reports.
namespace petyard::playpets {

/// A number, also one in quotes. Text that countries read differently, such as "1,040" or "1.040", is none.
std::optional<double> numberOf(const Json& value);

/// True or false, also in quotes.
std::optional<bool> flagOf(const Json& value);

} // namespace petyard::playpets
