#pragma once

#include "core/Names.h"

#include <array>

namespace petyard {

enum class ToyKind { Ball, Feather, Cushion, Box };

template <>
struct Names<ToyKind> {
    static constexpr std::array words{"ball", "feather", "cushion", "box"};
};

enum class Snack { Biscuit, Apple, Fish, RiceBall, Cake, Custard, Tart, Toastie };

/// Those after the cake are made on the farm, and are there only while the pantry has some.
constexpr int everydaySnacks = static_cast<int>(Snack::Cake) + 1;

constexpr bool isHomeMade(Snack snack)
{
    return snack > Snack::Cake;
}

template <>
struct Names<Snack> {
    static constexpr std::array words{"biscuit", "apple", "fish", "riceball", "cake", "custard", "tart", "toastie"};
};

} // namespace petyard
