#include "farm/Health.h"

#include "farm/Crew.h"
#include "farm/Fitness.h"
#include "farm/Labels.h"

namespace petyard::farm {
namespace {

/// From 1 with none of the stat, to a quarter with all of it.
double riskWith(const Farm& farm, int stat)
{
    return 1 - 0.75 * stat / farm.rules->work.mostStat;
}

} // namespace

void cloudWell(Farm& farm)
{
    shift(farm.murkyDays, -1);
    if (farm.murkyDays == 0 && farm.skyOf(farm.day - 1) == Sky::Rain && farm.chance(farm.rules->care.murkyChance)) {
        farm.murkyDays = farm.rules->care.murkyDays;
        farm.note("water", Text::tr("The rain has left the well murky. Clear it, or someone may fall ill."), true);
    }
}

Outcome clearWell(Farm& farm)
{
    if (std::exchange(farm.murkyDays, 0) == 0)
        refuse(Text::tr("The well's water is clear."));
    return Text::tr("The well's water is clear.");
}

void drinkAtWell(Farm& farm, Hand& hand)
{
    hand.thirst = 0;
    if (farm.murkyDays > 0 && hand.sickDays == 0 && isAtHand(farm, hand) &&
        farm.chance(farm.rules->care.murkyIllChance * riskWith(farm, hand.intellect)))
        ail(farm, hand, &Creature::sickDays, Text::tr("%1 is ill from murky water."));
}

void wakeHealth(Farm& farm, Animal& animal)
{
    const CareRules& care = farm.rules->care;
    if (animal.sickDays > 0) {
        if (animal.fed && --animal.sickDays == 0)
            farm.note("heart", Text::tr("%1 is well again.").arg(animal.name));
        return;
    }
    const double exposure = animal.outside || !animal.fed ? 4 : 1;
    const double murk = farm.murkyDays > 0 ? care.murkyIllChance * riskWith(farm, animal.intellect) : 0;
    if (farm.chance((care.illChance * exposure + murk) * riskWith(farm, animal.strength))) {
        animal.sickDays = care.illDays;
        farm.note("medicine",
                  Text::tr("%1 is ill, and gives nothing until well. Nursing or medicine helps.").arg(animal.name),
                  true);
    }
}

bool canBeNursed(const Farm& farm, const Animal& animal)
{
    return animal.isOwned() && animal.sickDays + animal.hurtDays > 0 && !animal.nursed && isAtHand(farm, animal);
}

Outcome nurse(Farm& farm, Hand& hand, Animal& animal)
{
    demandAtHand(farm, animal);
    if (!canBeNursed(farm, animal))
        refuse(Text::tr("%1 needs no nursing now.").arg(animal.name));
    const int days = 1 + 3 * hand.intellect / farm.rules->work.mostStat;
    animal.nursed = true;
    shift(animal.sickDays, -days);
    shift(animal.hurtDays, -days);
    gainXp(farm, hand);
    const int left = std::max(animal.sickDays, animal.hurtDays);
    return left == 0 ? Text::tr("%1 is well again.").arg(animal.name)
                     : Text::tr("%1 feels better, and will be well in %2.").arg(animal.name, daysOf(left));
}

const Good* treatFor(const Farm& farm, const Animal& animal)
{
    const Stock held = byGood(farm.store);
    const QStringList& eats = farm.kindOf(animal).eats;
    const auto liked = std::ranges::find_if(eats, [&held](const QString& id) { return held.contains(id); });
    return liked == eats.end() || animal.treated || !isAtHand(farm, animal) ? nullptr : &farm.good(*liked);
}

Outcome giveTreat(Farm& farm, Animal& animal, const Good* good)
{
    const CareRules& care = farm.rules->care;
    const Kind& kind = farm.kindOf(animal);
    demandAtHand(farm, animal);
    if (animal.treated)
        refuse(Text::tr("%1 has had a treat today.").arg(animal.name));
    good = good != nullptr ? good : treatFor(farm, animal);
    if (good == nullptr || !kind.eats.contains(good->id))
        refuse((good == nullptr ? Text::tr("The store has no treat for %1. Diet: %2.")
                                : Text::tr("That is no treat for %1. Diet: %2."))
                   .arg(animal.name, kind.diet));
    useUpHumblest(farm, good->id, 1, "treats");
    animal.treated = true;
    animal.fed = animal.fed || animal.isLivestock();
    shift(animal.mood, care.treatMood, care.mostMood);
    shift(animal.friendship, care.grazing, care.mostFriendship);
    return Text::tr("%1 munches happily: %2.").arg(animal.name, good->name);
}

} // namespace petyard::farm
