#pragma once

#include "core/Names.h"

#include <array>

namespace petyard {

/// How long friends rest between walks.
enum class Liveliness { Normal, Calm, Tireless };

template <>
struct Names<Liveliness> {
    static constexpr std::array words{"normal", "calm", "tireless"};
};

/// The settings that say how friends move.
struct Manners {
    bool wander = true;
    bool reducedMotion = false;
    bool climb = true;
    bool hidden = false; ///< On the desktop only.
    Liveliness liveliness = Liveliness::Normal;
    // These three are about the desktop.
    bool shy = false;
    bool makesWay = true; ///< For a user who types.
    bool staysBehind = false;
};

} // namespace petyard
