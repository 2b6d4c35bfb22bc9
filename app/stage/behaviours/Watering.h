#pragma once

#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {

/// Walks to the bed, and pours.
class Watering final : public Outing {
public:
    Watering(const Actor& self, const Lawn& lawn)
        : Outing({.goal = lawn.landmarks().bed,
                  .sight = lawn.landmarks().plots.value(lawn.landmarks().plots.size() - 1),
                  .clip = self.look().draws(clips::hold) ? clips::hold : clips::idle,
                  .duration = 2600,
                  .isAsked = true})
    {
    }

    Prop prop() const override { return isThere() ? Prop::Can : Prop::None; }

protected:
    void reach(Actor& self, const Surroundings& /*world*/) override { self.tell(events::Poured{}); }
};

} // namespace petyard::behaviours
