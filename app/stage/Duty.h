#pragma once

#include "petfile/SheetLayout.h"

namespace petyard {

/// What a friend shows on behalf of coding agents, for as long as it is told to.
struct Duty {
    State state = State::Idle; ///< `Idle` is off duty.
    QString note;              ///< Its bubble, whenever it has nothing else to say.

    bool operator==(const Duty&) const = default;
};

} // namespace petyard
