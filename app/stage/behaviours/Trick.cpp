#include "stage/behaviours/List.h"

#include "core/Text.h"
#include "stage/Whims.h"

namespace petyard::behaviours {

BehaviourPtr showOff(Actor& self, const Surroundings& world)
{
    constexpr Millis showMs = 5000;
    const QStringList tricks = self.knownTricks();
    const qsizetype knownBefore = std::exchange(self.notes().tricksKnown, tricks.size()).value_or(tricks.size());
    // What it has just learnt, it shows at once.
    if (tricks.size() > knownBefore && !world.manners.reducedMotion)
        return gesture(tricks.last(), 1, showMs, decide(rejoice));
    if (tricks.isEmpty() || !feelsLike(Whim::Trick, self, world))
        return nullptr;
    QList<qsizetype> weightUpTo;
    for (const QString& trick : tricks)
        weightUpTo.append(weightUpTo.value(weightUpTo.size() - 1) + self.look().choose(trick).clip->traits.weight);
    if (weightUpTo.last() == 0)
        return nullptr;
    const auto drawn = std::ranges::upper_bound(weightUpTo, world.random.bounded(weightUpTo.last()));
    return gesture(tricks[drawn - weightUpTo.begin()], 1, showMs);
}

Result<Asked> askForTrick(Actor& self, const Surroundings& /*world*/, const QString& name)
{
    if (self.look().canShow(name))
        return Asked{gesture(name, 1, 5000), name};
    const QStringList offered =
        QStringList{clips::sit, clips::lie, clips::sleep, clips::dance, "come"} + self.look().tricks();
    return Error{
        Text::tr("%1 knows no \"%2\". Try: %3.").arg(self.name(), shortened(singleLine(name), 80), offered.join(", "))};
}

} // namespace petyard::behaviours
