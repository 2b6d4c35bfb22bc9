#include "stage/behaviours/Fishing.h"

#include "core/Text.h"

namespace petyard::behaviours {
namespace {

constexpr int shortestWaitMs = 4000;
constexpr int longestWaitMs = 10'000;
constexpr Millis biteMs = 4000;
constexpr Millis afterBiteMs = 1200;

} // namespace

Fishing::Fishing(const Actor& self, const Lawn& lawn)
    : Outing({.goal = lawn.landmarks().jetty.step,
              .seat = lawn.landmarks().jetty.seat,
              .sight = lawn.landmarks().fishingFloat,
              .clip = self.look().draws(clips::hold) ? clips::hold : clips::perch,
              .isAsked = true})
{
}

void Fishing::reelIn(Actor& self, const Surroundings& world, const Catalog& catalog, const Scenery& scenery)
{
    const Species* fish = m_line == Line::Biting ? catalog.draw(Chapter::Fish, scenery, world.random) : nullptr;
    if (fish == nullptr)
        return;
    enter(Line::Waiting, self, world);
    self.say({}, world.now);
    // Squared, so that a big one is rare.
    const double size = std::pow(world.random.generateDouble(), 2);
    self.tell(events::Caught{fish, std::round(10 * std::lerp(fish->shortest, fish->longest, size)) / 10});
}

Millis Fishing::stay(Actor& self, const Surroundings& world)
{
    if (world.now < m_changesAt)
        return m_changesAt;
    if (m_line != Line::Going)
        self.say(m_line == Line::Biting ? Text::tr("It got away.") : Text::tr("A bite!"), world.now);
    enter(m_line == Line::Waiting ? Line::Biting : Line::Waiting, self, world);
    return m_changesAt;
}

void Fishing::enter(Line line, Actor& self, const Surroundings& world)
{
    if (std::exchange(m_line, line) == Line::Biting)
        m_mayStopAt = world.now + afterBiteMs;
    // Whoever wants less motion is not hurried either.
    if (line == Line::Biting)
        m_changesAt = world.manners.reducedMotion ? never : world.now + biteMs;
    else
        m_changesAt = world.now + world.random.bounded(shortestWaitMs, longestWaitMs);
    self.tell(events::PastimeChanged{});
}

} // namespace petyard::behaviours
