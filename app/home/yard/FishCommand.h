#pragma once

#include "home/Commands.h"

namespace petyard {

Command fishCommand();

} // namespace petyard
