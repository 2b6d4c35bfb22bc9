#pragma once

#include "home/Commands.h"

namespace petyard {

Command galleryCommand();

} // namespace petyard
