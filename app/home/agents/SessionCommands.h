#pragma once

#include "home/Commands.h"

namespace petyard {

/// Raises the window of the most urgent session.
struct JumpToSession {
    std::optional<QString> session; ///< Only that one.

    /// Gives the session.
    Result<Run> run(const Context& context) const;
};

QList<Command> sessionCommands();

} // namespace petyard
