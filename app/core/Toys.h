#pragma once

#include "core/Names.h"

#include <array>

namespace petyard {

enum class ToyKind { Ball, Feather, Cushion, Box };

template <>
struct Names<ToyKind> {
    static constexpr std::array words{"ball", "feather", "cushion", "box"};
};

enum class Snack { Biscuit, Apple, Fish, RiceBall, Cake };

template <>
struct Names<Snack> {
    static constexpr std::array words{"biscuit", "apple", "fish", "riceball", "cake"};
};

} // namespace petyard
