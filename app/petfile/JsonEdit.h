#pragma once

#include "petfile/JsonFile.h"

namespace petyard {

/// The text of a JSON file, changed only where `wanted` differs from what it says. Its comments, spacing and line ends
/// stay. It must be one that `parseJsonObject` takes.
QByteArray editedJson(const QByteArray& original, const Json& wanted);

} // namespace petyard
