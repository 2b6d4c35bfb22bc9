#include "farm/Chores.h"

#include "farm/Crew.h"
#include "farm/Fitness.h"
#include "farm/Labels.h"
#include "farm/Livestock.h"
#include "farm/Stock.h"

namespace petyard::farm {
namespace {

Grade foragedGrade(Farm& farm, const Hand& hand)
{
    if (hand.profession == Profession::Gatherer)
        return Grade::Iridium;
    const double skill = levelOf(farm, hand) * farm.rules->quality.foragingPerLevel;
    if (farm.chance(skill / 2))
        return Grade::Gold;
    return farm.chance(skill) ? Grade::Silver : Grade::Regular;
}

} // namespace

bool canBePetted(const Farm& farm, const Animal& animal)
{
    return animal.isOwned() && !animal.petted && farm.minute < farm.rules->care.bedtime && isAtHand(farm, animal);
}

Outcome pet(Farm& farm, Hand& hand, Animal& animal)
{
    const CareRules& care = farm.rules->care;
    demandAtHand(farm, animal);
    if (!canBePetted(farm, animal))
        refuse((animal.petted ? Text::tr("%1 has been petted today.") : Text::tr("%1 is asleep.")).arg(animal.name));
    const int fondness = animal.place == Spot::Porch
                             ? care.petPetting
                             : care.petting * (suits(hand.profession, animal) ? care.professionFactor : 1);
    animal.petted = true;
    farm.mark("pet");
    shift(animal.friendship, fondness, care.mostFriendship);
    shift(animal.mood, farm.kindOf(animal).pettedMood, care.mostMood);
    gainXp(farm, hand);
    return Text::tr("%1 likes that.").arg(animal.name);
}

bool canBeHarvested(const Farm& farm, const Animal& animal)
{
    return animal.isLivestock() && !animal.produce.isEmpty() && farm.kindOf(animal).yield != Yield::Found;
}

Outcome harvest(Farm& farm, Hand& hand, Animal& animal)
{
    if (!canBeHarvested(farm, animal))
        refuse(Text::tr("%1 has nothing to harvest now.").arg(animal.name));
    farm.mark("harvest");
    Stock taken;
    do {
        add(taken, animal.produce.first(), 1);
        gain(farm, animal.produce.takeFirst(), 1, "harvested");
        gainXp(farm, hand);
    } while (!animal.produce.isEmpty() && fitsInStore(farm, animal.produce.first()));
    // Milking and shearing take a tool. An egg is only picked up.
    if (farm.kindOf(animal).yield != Yield::Laid)
        shift(animal.friendship, farm.rules->care.harvesting, farm.rules->care.mostFriendship);
    return Text::tr("From %1: %2.").arg(animal.name, labelOf(*farm.rules, taken));
}

Outcome gather(Farm& farm, Hand& hand, int patch)
{
    if (!farm.finds.removeOne(patch))
        refuse(Text::tr("There is no truffle to pick up."));
    const Item truffle{withId(farm.rules->goods, "truffle"), false, foragedGrade(farm, hand)};
    gain(farm, truffle.key(), 1, "harvested");
    gainXp(farm, hand);
    return Text::tr("From the meadow: %1.").arg(truffle.name());
}

int hayWanted(const Farm& farm, Spot house)
{
    const auto isUnfed = [house](const Animal& animal) { return animal.place == house && !animal.fed; };
    return std::max(static_cast<int>(std::ranges::count_if(farm.animals, isUnfed)) - farm.house(house).trough, 0);
}

Outcome fillTrough(Farm& farm, Spot house)
{
    const int wanted = hayWanted(farm, house);
    if (wanted == 0)
        refuse(farm.countAt(house) == 0 ? Text::tr("Nobody lives there yet.")
                                        : Text::tr("Everyone there has enough for today."));
    const int stored = std::min(wanted, farm.store.value("hay"));
    const int drawn = std::min(wanted - stored, farm.silo);
    if (stored + drawn == 0)
        refuse(Text::tr("There is no hay. The stall sells it, and scythed grass gives it."));
    takeOut(farm, "hay", stored);
    farm.silo -= drawn;
    farm.house(house).trough += stored + drawn;
    return {Text::tr("Into the trough: %1.").arg(labelOf(*farm.rules, "hay", stored + drawn)),
            stored + drawn < wanted ? QStringList{Text::tr("That is not enough for everyone.")} : QStringList()};
}

Outcome fillBowl(Farm& farm)
{
    if (std::exchange(farm.bowl, true))
        refuse(Text::tr("The bowl is full."));
    farm.mark("bowl");
    return Text::tr("The bowl has fresh water.");
}

Outcome setDoor(Farm& farm, Spot house, bool open)
{
    farm.house(house).open = open;
    farm.mark("door");
    const bool shutsOut = !open && std::ranges::any_of(farm.animals, [house](const Animal& animal) {
        return animal.place == house && animal.outside;
    });
    return {(open ? Text::tr("%1: the door is open.") : Text::tr("%1: the door is shut.")).arg(labelOf(house)),
            shutsOut ? QStringList{Text::tr("Animals are still outside. Open the door before night.")} : QStringList()};
}

} // namespace petyard::farm
