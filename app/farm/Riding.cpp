#include "farm/Riding.h"

#include "farm/Fitness.h"
#include "farm/Labels.h"

namespace petyard::farm {
namespace {

QList<Warning> obstaclesToRide(const Farm& farm, const Animal& horse)
{
    QList<Warning> warnings = warningsOf(farm, horse, Task::Ride);
    if (!horse.schooled)
        warnings.append({"gear", Text::tr("%1 has not had the riding course.").arg(horse.name), true});
    if (horse.place != Spot::Stable)
        warnings.append({"busy", Text::tr("Only a horse that lives in the stable is ridden about the farm."), true});
    const Hand* rider = withId(farm.hands, farm.active);
    if (rider == nullptr)
        return {{"busy", Text::tr("Chores need a friend. Invite one in the yard."), true}};
    if (!isAtHand(farm, *rider))
        warnings += warningsOf(farm, *rider, Task::Chore);
    return warnings;
}

} // namespace

Outcome mount(Farm& farm, const Animal& horse)
{
    const QStringList warnings = demand(obstaclesToRide(farm, horse));
    farm.mount = horse.id;
    return {Text::tr("%1 rides %2 about the farm.").arg(farm.nameWithId(farm.active), horse.name), warnings};
}

Outcome dismount(Farm& farm)
{
    if (farm.mount.isEmpty())
        refuse(Text::tr("Nobody is riding."));
    return Text::tr("%1 goes back to the stable.").arg(farm.nameWithId(std::exchange(farm.mount, {})));
}

void checkMount(Farm& farm)
{
    const Animal* horse = withId(farm.animals, farm.mount);
    if (horse == nullptr || std::ranges::any_of(obstaclesToRide(farm, *horse), &Warning::stops))
        farm.mount.clear();
}

Outcome moveHorse(Farm& farm, Animal& horse, Spot home)
{
    const Building& building = farm.building(nameOf(home));
    if (!horse.isStabled())
        refuse(Text::tr("%1 is on a trip.").arg(horse.name));
    if (!farm.has(building.id))
        refuse(Text::tr("The farm has none: %1.").arg(building.name));
    if (horse.place != home && farm.countAt(home) >= building.places)
        refuse(Text::tr("%1: all %2 places are taken.").arg(building.name).arg(building.places));
    horse.place = home;
    return Text::tr("%1 (%2) moves in.").arg(horse.name, building.name);
}

} // namespace petyard::farm
