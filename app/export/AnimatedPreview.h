#pragma once

#include "core/Pet.h"
#include "core/Result.h"

namespace petyard {

/// An animated WebP of the pet in each state that it has, and then looking around.
Result<QByteArray> animatedPreviewOf(const Pet& pet);

} // namespace petyard
