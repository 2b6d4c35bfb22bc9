#include "stage/behaviours/List.h"

#include "core/Text.h"

namespace petyard::behaviours {

BehaviourPtr showOff(Actor& self, const Surroundings& world)
{
    constexpr int restsPerTrick = 8;
    const QStringList tricks = self.look().tricks();
    if (tricks.isEmpty() || world.manners.reducedMotion || world.random.bounded(restsPerTrick) != 0)
        return nullptr;
    return gesture(tricks[world.random.bounded(tricks.size())], 1, 2500);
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
