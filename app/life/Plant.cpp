#include "life/Plant.h"

namespace petyard {

Plant Plant::notAheadOf(Millis now) const
{
    return countedAt <= now ? *this : Plant{kind, grown, now, wetUntil > countedAt ? now + (wetUntil - countedAt) : 0};
}

Millis Plant::grownBy(Millis now) const
{
    const Millis passed = std::max<Millis>(now - countedAt, 0);
    const Millis wet = std::clamp<Millis>(wetUntil - countedAt, 0, passed);
    return grown + wet + (passed - wet) / 2;
}

Millis Plant::timeLeft(const Species& flower, Millis now) const
{
    const Millis missing = std::max<Millis>(flower.hours * hourMs - grownBy(now), 0);
    const Millis wet = isWet(now) ? std::min(wetUntil - now, missing) : 0;
    return wet + 2 * (missing - wet);
}

Growth Plant::growth(const Species& flower, Millis now, TimeOfDay time) const
{
    const double part = static_cast<double>(grownBy(now)) / static_cast<double>(flower.hours * hourMs);
    if (part >= 1 && flower.times.contains(time))
        return Growth::Bloom;
    return part >= 0.55 ? Growth::Bud : (part >= 0.1 ? Growth::Sprout : Growth::Seed);
}

} // namespace petyard
