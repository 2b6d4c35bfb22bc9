#include "farm/Labels.h"

#include <QTime>

namespace petyard::farm {
namespace {

template <typename Enum>
QString pick(Enum value, const QStringList& labels)
{
    return labels.at(static_cast<int>(value));
}

} // namespace

QString labelOf(Spot place)
{
    return pick(place,
                {Text::tr("Supplier"), Text::tr("Wandering"), Text::tr("Coop"), Text::tr("Barn"), Text::tr("Farmyard"),
                 Text::tr("Paddock"), Text::tr("Stable"), Text::tr("On the road"), Text::tr("Gone")});
}

QString labelOf(Grade grade)
{
    return pick(grade, {Text::tr("regular"), Text::tr("silver"), Text::tr("gold"), Text::tr("iridium")});
}

QString labelOf(Sky sky)
{
    return pick(sky, {Text::tr("Sunny"), Text::tr("Windy"), Text::tr("Rainy"), Text::tr("Snowy")});
}

QString labelOf(Job job)
{
    return pick(job,
                {Text::tr("Resting"), Text::tr("Carer"), Text::tr("Forager"), Text::tr("Mower"), Text::tr("Grower"),
                 Text::tr("Groom"), Text::tr("Lifting"), Text::tr("Running"), Text::tr("Reading")});
}

QString noteOn(Job job)
{
    return pick(job, {Text::tr("Has no job, and recovers."), Text::tr("Pets, feeds and harvests, and opens the doors."),
                      Text::tr("Brings meals from the hedges."), Text::tr("Scythes spare grass into the silo."),
                      Text::tr("Grows feed in the pasture."), Text::tr("Feeds and waters the horses."),
                      Text::tr("Trains strength, for a bigger bag."),
                      Text::tr("Trains agility, for better foraging and fewer falls."),
                      Text::tr("Trains intellect, for more experience from chores.")});
}

QString labelOf(Profession profession)
{
    return pick(profession,
                {Text::tr("No profession"), Text::tr("Coopmaster"), Text::tr("Shepherd"), Text::tr("Gatherer")});
}

QString noteOn(Profession profession)
{
    return pick(profession,
                {QString(), Text::tr("Hens and ducks befriend them faster, and their own lay better."),
                 Text::tr("Barn animals befriend them faster; their own give better produce, and wool sooner."),
                 Text::tr("Every truffle that they pick up is of the finest grade.")});
}

QString labelOf(Aim aim)
{
    return pick(aim, {Text::tr("Learning husbandry"), Text::tr("Draft training"), Text::tr("A day of rest"),
                      Text::tr("Expecting a foal")});
}

QString labelOf(Stop stop)
{
    return pick(stop, {Text::tr("Farm"), Text::tr("Market"), Text::tr("Waystation"), Text::tr("Outpost"),
                       Text::tr("Supplier")});
}

QString labelOf(Peril peril)
{
    return pick(peril, {Text::tr("Fire"), Text::tr("Flood")});
}

QString clockOf(int minute)
{
    return QTime(minute / hour, minute % hour).toString("HH:mm");
}

QString spanOf(int minutes)
{
    if (minutes % hour == 0)
        return Text::tr("%1 h").arg(minutes / hour);
    return Text::tr("%1 h %2 min").arg(minutes / hour).arg(minutes % hour);
}

QString daysOf(int days)
{
    return days == 1 ? Text::tr("1 day") : Text::tr("%1 days").arg(days);
}

QString howOften(int days)
{
    return days == 1 ? Text::tr("every day") : Text::tr("every %1 days").arg(days);
}

QString dateOf(const Farm& farm, int day)
{
    return pick(farm.seasonOf(day),
                {Text::tr("Spring %1"), Text::tr("Summer %1"), Text::tr("Autumn %1"), Text::tr("Winter %1")})
        .arg((day - 1) % farm.rules->calendar.seasonDays + 1);
}

QString stageOf(const Farm& farm, const Animal& animal)
{
    if (!farm.isGrown(animal))
        return farm.kindOf(animal).youngName;
    if (animal.isHorse())
        return animal.mare ? Text::tr("Mare") : Text::tr("Stallion");
    return farm.kindOf(animal).name;
}

QString namesWithIds(const Farm& farm, const QStringList& ids)
{
    QStringList names;
    for (const QString& id : ids)
        names.append(farm.nameWithId(id));
    return names.join(", ");
}

} // namespace petyard::farm
