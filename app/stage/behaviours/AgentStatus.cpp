#include "stage/behaviours/List.h"

namespace petyard::behaviours {
namespace {

/// Acts out what its coding agents are doing, for as long as they do.
class AgentStatus final : public Behaviour {
public:
    Doing doing() const override { return Doing::Resting; }

    Step step(Actor& self, const Surroundings& world) override
    {
        if (self.duty().clip.isEmpty())
            return Step::over();
        if (BehaviourPtr aside = stepAside(self, world))
            return Step::over(std::move(aside));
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
