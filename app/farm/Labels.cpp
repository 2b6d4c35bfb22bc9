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
    return pick(job, {Text::tr("Resting"), Text::tr("Carer"), Text::tr("Forager"), Text::tr("Mower"),
                      Text::tr("Grower"), Text::tr("Groom"), Text::tr("Gardener"), Text::tr("Builder"),
                      Text::tr("Lifting"), Text::tr("Running"), Text::tr("Reading")});
}

QString noteOn(Job job)
{
    return pick(job, {Text::tr("Has no job, and recovers."), Text::tr("Pets, feeds and harvests, and opens the doors."),
                      Text::tr("Brings meals from the hedges."), Text::tr("Scythes spare grass into the silo."),
                      Text::tr("Grows feed in the pasture."), Text::tr("Feeds and waters the horses."),
                      Text::tr("Waters and reaps the crops."), Text::tr("Helps on building sites."),
                      Text::tr("Trains strength, for carrying, building and standing firm."),
                      Text::tr("Trains agility, for foraging, scouting and dodging."),
                      Text::tr("Trains intellect, for nursing, building, finer crops and wiser outings.")});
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
                      Text::tr("Expecting a foal"), Text::tr("Seed selection"), Text::tr("Joinery"),
                      Text::tr("Riding course"), Text::tr("Exploring"), Text::tr("Scouting"), Text::tr("An errand")});
}

QString noteOn(Aim aim)
{
    const QMap<Aim, QString> notes{
        {Aim::Study, Text::tr("Opens the way to horses. It builds on seed selection and joinery.")},
        {Aim::Seeds, Text::tr("Every bed gives about a third more.")},
        {Aim::Joinery, Text::tr("Friends build faster.")},
        {Aim::Explore, Text::tr("The woods have berries, mushrooms and curios, and small dangers.")},
        {Aim::Scout, Text::tr("Makes detours safe for some days, and may turn up a request.")},
        {Aim::Errand, Text::tr("Safe work in the village, for a few coins and a meal.")}};
    return notes.value(aim);
}

QString labelOf(Asker asker)
{
    return pick(asker, {Text::tr("The baker"), Text::tr("The innkeeper"), Text::tr("The weaver"),
                        Text::tr("The teacher"), Text::tr("The ranger")});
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
    if (days == 0)
        return Text::tr("one after another");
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
