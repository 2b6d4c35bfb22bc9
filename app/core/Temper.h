#pragma once

#include "core/Names.h"

#include <array>

namespace petyard {

/// What a friend likes to do when left to itself.
enum class Temper { Playful, Calm, Curious, Sleepy };

template <>
struct Names<Temper> {
    static constexpr std::array words{"playful", "calm", "curious", "sleepy"};
};

} // namespace petyard
