#pragma once

#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {

/// Goes to the mound on the lawn, and digs up what is in it.
class Digging final : public Outing {
public:
    Digging(const Actor& self, QPointF mound, int surprise)
        : Outing({.goal = mound + QPointF(-0.45 * self.restingBox().width(), -3),
                  .sight = mound,
                  .clip = self.look().draws(clips::play) ? clips::play : clips::working,
                  .duration = 2100,
                  .isAsked = true}),
          m_surprise(surprise)
    {
    }

protected:
    Millis stay(Actor& self, const Surroundings& world) override
    {
        // A swipe is played once, and a hole takes several.
        const Millis swipe = self.look().choose(self.body().clip).clip->duration();
        if (world.now >= self.body().clipSince + swipe)
            self.body().clipSince = world.now;
        return self.body().clipSince + swipe;
    }

    BehaviourPtr finish(Actor& self, const Surroundings& /*world*/) override
    {
        self.tell(events::Dug{m_surprise});
        return nullptr;
    }

private:
    int m_surprise;
};

} // namespace petyard::behaviours
