#include "farm/Escorts.h"

#include "farm/Labels.h"
#include "farm/Stock.h"

namespace petyard::farm {

QStringList walkersOf(const Farm& farm, const Party& party)
{
    return withId(farm.hands, party.escort) != nullptr ? party.team + QStringList{party.escort} : party.team;
}

void passAmbush(Farm& farm, Trip& trip)
{
    const TravelRules& travel = farm.rules->travel;
    QStringList prey = trip.cargo.keys();
    prey.removeIf([&farm](const QString& key) { return Item::of(*farm.rules, key).good->sort != Sort::Produce; });
    const double luck = farm.luckOf(trip.leftOn, qChecksum((nameOf(trip.from) + nameOf(trip.to)).toUtf8()));
    if (trip.leftOn == 0 || prey.isEmpty() || luck >= travel.raidChance)
        return;
    const bool isFox = luck < travel.raidChance / 2;
    const Creature* escort = withId(farm.hands, trip.party.escort);
    escort = escort != nullptr ? escort : withId(farm.animals, trip.party.escort);
    if (escort != nullptr &&
        farm.chance(0.7 + (isFox ? escort->strength : escort->agility) / (1.5 * farm.rules->work.mostStat))) {
        farm.note(
            "trail",
            (isFox ? Text::tr("%1 sees a fox off.") : Text::tr("%1 sees a flock of crows off.")).arg(escort->name));
        if (farm.chance(travel.chaseChance))
            trip.apart = travel.chaseMinutes;
        return;
    }
    const QString key = std::ranges::max(prey, {}, [&trip](const QString& each) { return trip.cargo[each]; });
    const int lost = qCeil(trip.cargo[key] * travel.raidShare);
    add(trip.cargo, key, -lost);
    book(farm, key, -lost, "raided");
    farm.note("trail", (isFox ? Text::tr("A fox makes off with %1.") : Text::tr("Crows make off with %1."))
                           .arg(labelOf(*farm.rules, key, lost)));
}

} // namespace petyard::farm
