#include "stage/behaviours/Outing.h"

namespace petyard::behaviours {
namespace {

/// Long enough for its goodbye to be read.
constexpr Millis lastWaveMs = 2000;

/// A friend who has been dismissed walks to the gate, if there is one, and waves. It is gone however that ends.
class Leaving final : public Outing {
public:
    using Outing::Outing;

    bool resumes() const override { return false; }
    void end(Actor& self) override { self.tell(events::Left{}); }
};

} // namespace

BehaviourPtr leave(const Actor& self, const Surroundings& world)
{
    const bool walks = world.lawn != nullptr && self.mayWalk(world);
    return std::make_unique<Leaving>(Outing::Plan{.goal = walks ? world.lawn->landmarks().gate : self.feet(),
                                                  .clip = clips::waving,
                                                  .duration = walks ? lastWaveMs : 2 * lastWaveMs,
                                                  .isAsked = true,
                                                  .hurries = false});
}

} // namespace petyard::behaviours
