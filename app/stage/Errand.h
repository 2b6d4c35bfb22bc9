#pragma once

#include "core/Clock.h"
#include "petfile/SheetLayout.h"

#include <QPointF>

#include <limits>

namespace petyard {

constexpr Millis never = std::numeric_limits<Millis>::max();

/// Those from `Fishing` on are what the user asked for. The others are a friend's own whims.
enum class Pastime { None, Visiting, Swinging, Sheltering, Fishing, Netting, Watering, Snacking };

/// Somewhere in the yard to go, and what to do there.
struct Errand {
    Pastime pastime = Pastime::Visiting;
    QPointF goal;                ///< On the grass.
    std::optional<QPointF> seat; ///< Off it, a hop from the goal.
    Millis duration = never;
    std::optional<QPointF> sight; ///< What it looks at.
    State state = State::Idle;

    bool isWhim() const { return pastime < Pastime::Fishing; }
};

} // namespace petyard
