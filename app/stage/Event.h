#pragma once

#include "life/Catalog.h"

#include <variant>

namespace petyard {

/// What behaviours tell the rest of the app.
namespace events {

struct Patted {};
struct Stroked {};
struct Poked {};
/// Poked too often.
struct Pestered {};
struct Greeted {};
struct Spoke {
    qsizetype characters = 0;
};
/// After any fallback.
struct ClipBegan {
    QString clip;
};
struct Landed {
    double strength = 0; ///< From 0 for a hop to 1 for a long fall.
};
/// Has batted or kicked a toy.
struct Played {};
struct Munched {};
/// A pastime has ended, or has reached a step that the window shows.
struct PastimeChanged {};
struct Caught {
    const Species* species = nullptr;
    double length = 0; ///< A fish's, in cm.
};
struct Poured {};
struct Snacked {
    Snack snack = Snack::Biscuit;
};
/// These two only at the user's word.
struct GotToy {
    ToyKind toy = ToyKind::Ball;
};
struct Performed {
    QString trick;
};
struct Dug {
    int surprise = 0;
};
struct WentIndoors {};
/// Has said goodbye, and can be taken off.
struct Left {};

} // namespace events

using Event = std::variant<events::Patted, events::PastimeChanged, events::Caught, events::Poured, events::Snacked,
                           events::WentIndoors, events::Stroked, events::Poked, events::Pestered, events::Greeted,
                           events::Spoke, events::ClipBegan, events::Landed, events::Played, events::Munched,
                           events::GotToy, events::Performed, events::Dug, events::Left>;

} // namespace petyard
