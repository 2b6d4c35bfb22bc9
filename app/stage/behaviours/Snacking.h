#pragma once

#include "stage/Stage.h"
#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {

/// Comes to a plate on the lawn, and eats.
class Snacking final : public Outing {
public:
    Snacking(const Actor& self, QPointF place, QPointF plate);

    /// Puts a plate before a friend, and calls it and those nearest to it. Gives the plate's spot.
    static QPointF serve(Stage& stage, const Actor& chosen);

protected:
    BehaviourPtr finish(Actor& self, const Surroundings& world) override;
};

} // namespace petyard::behaviours
