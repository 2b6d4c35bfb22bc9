#pragma once

#include "petfile/Files.h"

namespace petyard {

/// Whether it is an uncompressed WAV file within the limits of size and length, from its header alone.
Checked<Done> probeSound(const QString& path);

} // namespace petyard
