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
    void reach(Actor& self, const Surroundings& world) override;
    Millis stay(Actor& self, const Surroundings& world) override;
    BehaviourPtr finish(Actor& self, const Surroundings& world) override;

private:
    std::shared_ptr<Morsel> m_biscuit; ///< For a friend who is drawn with a hand to hold one.
    int m_bites = 0;
};

} // namespace petyard::behaviours
