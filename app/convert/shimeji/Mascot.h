#pragma once

#include "convert/shimeji/Layout.h"

namespace petyard::convert::shimeji {

Checked<Draft> readCharacter(const Character& character);

/// As a pose writes it, without the slash that only looks absolute.
QString imageName(const QString& written);

} // namespace petyard::convert::shimeji
