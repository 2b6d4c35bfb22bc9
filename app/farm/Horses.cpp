#include "farm/Horses.h"

#include "farm/Fitness.h"
#include "farm/Flock.h"
#include "farm/trade/Deals.h"

namespace petyard::farm {
namespace {

int placesIn(const Farm& farm, Spot home)
{
    return farm.hasOrBuilds(nameOf(home)) ? farm.building(nameOf(home)).places : 0;
}

} // namespace

void stockSupplier(Farm& farm)
{
    const HorseRules& horses = farm.rules->horses;
    const Kind& kind = *withId(farm.rules->kinds, "horse");
    for (qsizetype index = 0; index < horses.supplier.size(); ++index) {
        Animal& horse = farm.animals.emplace_back(newAnimal(farm, kind, horses.supplier[index]));
        horse.place = Spot::Supplier;
        horse.age = kind.grownAt;
        horse.mare = index % 2 == 0;
        horse.coat = horses.coats[index % horses.coats.size()];
    }
}

bool hasHusbandry(const Farm& farm)
{
    return std::ranges::any_of(farm.hands, [](const Hand& hand) { return hand.knowsHorses && !hand.away; });
}

void demandHusbandry(const Farm& farm)
{
    if (!hasHusbandry(farm))
        refuse(Text::tr("That needs a friend who has learnt husbandry."));
}

int horsePlaces(const Farm& farm)
{
    return placesIn(farm, Spot::Paddock) + placesIn(farm, Spot::Stable);
}

int unbornFoals(const Farm& farm)
{
    return static_cast<int>(std::ranges::count(farm.projects, Aim::Breeding, &Project::aim));
}

int placesTaken(const Farm& farm)
{
    int taken = farm.countAt(Spot::Paddock) + farm.countAt(Spot::Stable) + farm.countAt(Spot::Road) +
                unbornFoals(farm) + horsesExpected(farm);
    for (const Trip& trip : farm.trips)
        taken += static_cast<int>(trip.wanted.size());
    return taken;
}

void demandPlaces(const Farm& farm, int count)
{
    if (placesTaken(farm) + count > horsePlaces(farm))
        refuse(horsePlaces(farm) == 0 ? Text::tr("Horses need a paddock or a stable.")
                                      : Text::tr("There is no place for that: %1 of %2 are taken or reserved.")
                                            .arg(placesTaken(farm))
                                            .arg(horsePlaces(farm)));
}

std::optional<Spot> freeHome(const Farm& farm)
{
    if (farm.countAt(Spot::Paddock) + farm.countAt(Spot::Stable) + unbornFoals(farm) >= horsePlaces(farm))
        return std::nullopt;
    for (const Spot home : {Spot::Paddock, Spot::Stable}) {
        if (farm.has(nameOf(home)) && farm.countAt(home) < placesIn(farm, home))
            return home;
    }
    return std::nullopt;
}

int rationOf(const Farm& farm, const Animal& horse)
{
    return farm.isGrown(horse) ? farm.rules->horses.feedPerDay : farm.rules->horses.foalFeedPerDay;
}

int feedPerDay(const Farm& farm)
{
    int feed = 0;
    for (const Animal& horse : farm.animals)
        feed += horse.isOwned() && horse.isHorse() ? rationOf(farm, horse) : 0;
    return feed;
}

int waterLeft(const Farm& farm)
{
    const auto works = [](const Hand& hand) { return !hand.away && hand.job != Job::Rest; };
    return std::max(
        farm.rules->horses.wellPerDay - static_cast<int>(std::ranges::count_if(farm.hands, works)) - farm.water, 0);
}

bool needsTending(const Farm& farm, const Animal& horse)
{
    return horse.isOwned() && horse.isHorse() && !(horse.fed && horse.watered) && isAtHand(farm, horse);
}

bool giveRations(Farm& farm, Animal& horse)
{
    const bool feeds = !horse.fed && farm.store.value("feed") >= rationOf(farm, horse);
    const bool waters = !horse.watered && waterLeft(farm) >= farm.rules->horses.waterPerDay;
    if (feeds) {
        useUp(farm, "feed", rationOf(farm, horse), "eaten at home");
        horse.fed = true;
        horse.hunger = 0;
    }
    if (waters) {
        farm.water += farm.rules->horses.waterPerDay;
        horse.watered = true;
        horse.thirst = 0;
    }
    return feeds || waters;
}

Outcome tend(Farm& farm, Animal& horse)
{
    demandAtHand(farm, horse);
    if (!needsTending(farm, horse))
        refuse(Text::tr("%1 has had feed and water today.").arg(horse.name));
    const bool gave = giveRations(farm, horse);
    QStringList lacks;
    if (!horse.fed)
        lacks.append(Text::tr("The store has too little feed."));
    if (!horse.watered)
        lacks.append(Text::tr("The well is dry for today. Friends who work drink first."));
    if (!gave)
        refuse(lacks.join(' '));
    return {Text::tr("%1 is looked after.").arg(horse.name), lacks};
}

void wakeHorse(Farm& farm, Animal& horse)
{
    const CareRules& care = farm.rules->care;
    const bool isCaredFor = horse.fed && horse.watered;
    shift(horse.mood, isCaredFor ? farm.kindOf(horse).hayMood : -care.unfedMood, care.mostMood);
    if (isCaredFor && horse.isStabled() && fitsInStore(farm, "compost"))
        gain(farm, "compost", 1, "mucked out");
}

} // namespace petyard::farm
