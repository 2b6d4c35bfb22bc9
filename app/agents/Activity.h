#pragma once

#include "core/Names.h"

#include <array>

namespace petyard {

/// What an agent is doing. Each outranks those before it.
enum class Activity { Idle, Done, Working, Error, Waiting };

template <>
struct Names<Activity> {
    static constexpr std::array words{"idle", "done", "working", "error", "waiting"};
};

} // namespace petyard
