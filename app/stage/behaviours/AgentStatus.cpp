#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

/// Acts out its duty, for as long as it has one.
class AgentStatus final : public Behaviour {
public:
    Doing doing() const override { return Doing::Resting; }

    Step step(Actor& self, const Surroundings& world) override
    {
        if (self.duty().clip.isEmpty())
            return Step::over();
        if (BehaviourPtr aside = firstOf(std::array{makeWay, stepAside}, self, world))
            return Step::over(std::move(aside));
        self.body().touches.isAtDesk = self.duty().isAtDesk;
        self.body().keepPlaying(self.duty().clip, world.now);
        return Step::until(never);
    }
};

} // namespace

BehaviourPtr showStatus(Actor& self, const Surroundings& /*world*/)
{
    return self.duty().clip.isEmpty() ? nullptr : std::make_unique<AgentStatus>();
}

} // namespace petyard::behaviours
