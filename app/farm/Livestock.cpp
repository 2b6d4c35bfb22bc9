#include "farm/Livestock.h"

#include "farm/Chores.h"
#include "farm/Health.h"
#include "farm/Labels.h"
#include "farm/Meadow.h"
#include "farm/Odds.h"
#include "farm/Stock.h"

namespace petyard::farm {
namespace {

void cheer(const Farm& farm, Animal& animal, int friendship, int mood)
{
    shift(animal.friendship, friendship, farm.rules->care.mostFriendship);
    shift(animal.mood, mood, farm.rules->care.mostMood);
}

/// From three quarters with none of the stat, to one and a half with all of it.
double knackOf(const Farm& farm, int stat)
{
    return 0.75 * (1 + 1.0 * stat / farm.rules->work.mostStat);
}

void stepOutside(Farm& farm, Animal& animal)
{
    const CareRules& care = farm.rules->care;
    const Kind& kind = farm.kindOf(animal);
    if (!animal.fed && farm.chance(care.biteChance * knackOf(farm, animal.agility)) && graze(farm, kind.tufts)) {
        animal.fed = true;
        cheer(farm, animal, care.grazing, care.mostMood);
    }
    const bool searches = kind.yield == Yield::Found && !animal.produce.isEmpty() && farm.finds.size() < care.mostFinds;
    if (searches && farm.chance(care.findChance * knackOf(farm, animal.intellect))) {
        const int patch = farm.between({0, static_cast<int>(farm.grass.size()) - 1});
        if (!farm.finds.contains(patch)) {
            animal.produce.clear();
            farm.finds.append(patch);
            farm.note("truffle", Text::tr("%1 has dug up a truffle.").arg(animal.name));
        }
    }
}

QString rollProduce(Farm& farm, const Animal& animal)
{
    const Kind& kind = farm.kindOf(animal);
    if (kind.yield == Yield::Found)
        return kind.product;
    const Odds odds =
        oddsOf(farm.rules->quality, animal.friendship, animal.mood, hasOwnersProfession(farm, animal), farm.luck());
    const bool isBonus = !kind.bonus.isEmpty() && farm.chance(odds.bonus);
    const bool isLarge = kind.comesLarge && farm.chance(odds.large);
    return Item{withId(farm.rules->goods, isBonus ? kind.bonus : kind.product), isLarge, rollGrade(farm, odds)}.key();
}

void grab(Farm& farm, Spot house)
{
    Stock grabbed;
    for (Animal& animal : farm.animals) {
        while (animal.place == house && canBeHarvested(farm, animal) && fitsInStore(farm, animal.produce.first())) {
            add(grabbed, animal.produce.first(), 1);
            gain(farm, animal.produce.takeFirst(), 1, "grabbed");
        }
    }
    if (grabbed.isEmpty())
        return;
    farm.mark("harvest");
    farm.note("satchel", Text::tr("The grabber has collected %1.").arg(labelOf(*farm.rules, byGood(grabbed))));
}

} // namespace

bool suits(Profession profession, const Animal& animal)
{
    return (profession == Profession::Coopmaster && animal.place == Spot::Coop) ||
           (profession == Profession::Shepherd && animal.place == Spot::Barn);
}

bool hasOwnersProfession(const Farm& farm, const Animal& animal)
{
    const Hand* owner = withId(farm.hands, animal.owner);
    return owner != nullptr && suits(owner->profession, animal);
}

bool isGrazingTime(const Farm& farm)
{
    return farm.minute < farm.rules->care.grazingEnds && farm.season() != Season::Winter && !farm.isWet();
}

int cycleOf(const Farm& farm, const Animal& animal)
{
    const Kind& kind = farm.kindOf(animal);
    if (kind.yield != Yield::Shorn)
        return kind.cycle;
    return std::max(1, kind.cycle - (animal.friendship >= farm.rules->care.quickWoolFriendship ? 1 : 0) -
                           (hasOwnersProfession(farm, animal) ? 1 : 0));
}

void stir(Farm& farm)
{
    const bool isFine = isGrazingTime(farm);
    // On a fine morning they wait for the door, so that a slow start wastes no hay.
    const bool wantsHay = !isFine || farm.minute >= farm.rules->care.hayTime;
    for (Animal& animal : farm.animals) {
        if (!animal.isLivestock())
            continue;
        House& house = farm.house(animal.place);
        if (house.open)
            animal.outside = isFine;
        if (!animal.outside && !animal.fed && wantsHay && house.trough > 0) {
            --house.trough;
            book(farm, "hay", -1, "eaten");
            animal.fed = true;
            cheer(farm, animal, 0, farm.kindOf(animal).hayMood);
        }
    }
}

void stepLivestock(Farm& farm)
{
    const CareRules& care = farm.rules->care;
    const bool isFine = isGrazingTime(farm);
    const bool isColdHour = farm.season() == Season::Winter && farm.minute > care.coldFrom && farm.minute % hour == 0;
    for (Animal& animal : farm.animals) {
        if (animal.isLivestock() && animal.outside && isFine)
            stepOutside(farm, animal);
        if (animal.isLivestock() && isColdHour)
            cheer(farm, animal, 0,
                  !animal.outside && farm.has(animal.place, "heater") ? care.heaterMood : -care.heaterMood);
    }
}

void wakeLivestock(Farm& farm, Animal& animal)
{
    const CareRules& care = farm.rules->care;
    const Kind& kind = farm.kindOf(animal);
    if (!animal.petted && !animal.isNew)
        cheer(farm, animal, -std::max(0, care.unpetted - animal.friendship / care.unpettedStep), -kind.neglectMood);
    if (!animal.fed)
        cheer(farm, animal, -care.unfedFriendship, -care.unfedMood);
    if (animal.outside) {
        cheer(farm, animal, -care.trappedFriendship, 0);
        animal.mood = static_cast<int>(animal.mood * care.trappedMoodFactor);
        farm.note("home", Text::tr("%1 was shut out all night.").arg(animal.name));
    }
    wakeHealth(farm, animal);
    shift(animal.sinceProduce, 1, kind.cycle);
    const bool hasRoom = animal.produce.size() < (kind.yield == Yield::Laid ? care.mostLaid : 1);
    const bool isDue = hasRoom && farm.isGrown(animal) && animal.fed && !animal.outside && animal.sickDays == 0 &&
                       animal.sinceProduce >= cycleOf(farm, animal);
    if (isDue &&
        (animal.mood >= care.contentMood || farm.chance(animal.mood / static_cast<double>(care.contentMood)))) {
        animal.produce.append(rollProduce(farm, animal));
        animal.sinceProduce = 0;
    }
}

void reportProduce(Farm& farm)
{
    Stock ready;
    for (const Animal& animal : farm.animals) {
        for (const QString& key : canBeHarvested(farm, animal) ? animal.produce : QStringList())
            add(ready, key, 1);
    }
    if (ready = byGood(ready); !ready.isEmpty())
        farm.note(ready.firstKey(), Text::tr("Ready to collect: %1.").arg(labelOf(*farm.rules, ready)));
}

void runMachines(Farm& farm)
{
    for (const Spot house : {Spot::Coop, Spot::Barn}) {
        if (farm.has(house, "grabber"))
            grab(farm, house);
        if (!farm.has(house, "feeder"))
            continue;
        const int drawn = std::min(hayWanted(farm, house), farm.silo);
        farm.silo -= drawn;
        farm.house(house).trough += drawn;
        if (hayWanted(farm, house) > 0)
            farm.note("hay", Text::tr("%1: the feeder finds too little hay in the silo.").arg(labelOf(house)),
                      !isGrazingTime(farm));
    }
}

} // namespace petyard::farm
