#pragma once

#include "stage/behaviours/List.h"

namespace petyard::behaviours {

/// What leaping and falling share.
class Flying : public Behaviour {
public:
    Surface surface() const override { return Surface::Air; }
    bool suitsSeat(QPointF /*seat*/) const override { return true; }

    bool canGoOn(const Actor& self, const Surroundings& world) const override
    {
        return !self.staysPut(world) && !world.manners.reducedMotion;
    }

protected:
    /// Holds the frame of the jump that goes with rising, hanging or dropping.
    static void holdJump(Actor& self, double downwardSpeed)
    {
        constexpr double hangingSpeed = 250;
        self.body().clip = clips::jumping;
        self.body().touches.heldFrame = self.look().choose(clips::jumping).clip->frames.size() / 2 +
                                        std::clamp(static_cast<int>(downwardSpeed / hangingSpeed), -1, 1);
    }
};

} // namespace petyard::behaviours
