#include "stage/behaviours/Netting.h"

#include "core/Text.h"

namespace petyard::behaviours {
namespace {

constexpr Millis netSwingMs = 700;
constexpr double netsReach = 85;

} // namespace

Netting::Netting(const Actor& self, const Lawn& lawn, BugVisitor& bug)
    : Outing({.goal = lawn.landing({bug.spot() + QPointF(self.feet().x() < bug.spot().x() ? -netsReach : netsReach, 4),
                                    self.restingBox(),
                                    {}}),
              .sight = bug.spot() - QPointF(0, bug.altitude()),
              .clip = clips::jumping,
              .duration = netSwingMs,
              .isAsked = true}),
      m_bug(bug)
{
}

BehaviourPtr Netting::finish(Actor& self, const Surroundings& world)
{
    if (m_bug.species() == nullptr)
        return nullptr;
    if (world.random.bounded(3) == 0 && m_bug.escape()) {
        self.say(Text::tr("Missed! There it goes."), world.now);
    } else {
        self.tell(events::Caught{m_bug.species()});
        m_bug.leave();
    }
    return nullptr;
}

} // namespace petyard::behaviours
