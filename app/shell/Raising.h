#pragma once

#include "agents/Origin.h"
#include "core/Result.h"
#include "senses/Senses.h"

namespace petyard {

/// Brings a session's terminal or editor to the front, and its pane if it runs in tmux. `senses` may be null.
Status raiseWindowOf(const Origin& origin, Senses* senses);

} // namespace petyard
