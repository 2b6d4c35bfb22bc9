#pragma once

#include "life/Catalog.h"

#include <variant>

namespace petyard {

/// What behaviours tell the rest of the app.
namespace events {

struct Patted {};
/// A pastime has ended, or has reached a step that the window shows.
struct PastimeChanged {};
struct Caught {
    const Species* species = nullptr;
    double length = 0; ///< A fish's, in cm.
};
struct Poured {};
struct Snacked {};
struct WentIndoors {};

} // namespace events

using Event = std::variant<events::Patted, events::PastimeChanged, events::Caught, events::Poured, events::Snacked,
                           events::WentIndoors>;

} // namespace petyard
