#include "farm/Actions.h"
#include "farm/Construction.h"
#include "farm/Crops.h"
#include "farm/Naming.h"
#include "farm/Workshop.h"

namespace petyard::farm {
namespace {

int patchFrom(const Farm& farm, const std::optional<Number>& wanted, int otherwise)
{
    return wanted ? wanted->within(0, static_cast<int>(farm.grass.size()) - 1) : otherwise;
}

QString nearPatch(int patch)
{
    return QString("grass-%1").arg(patch);
}

} // namespace

Outcome orderBuild(Farm& farm, const QString& building)
{
    return build(farm, entryCalled(farm.rules->buildings, building));
}

Outcome orderDemolish(Farm& farm, const QString& building)
{
    return demolish(farm, entryCalled(farm.rules->buildings, building));
}

Outcome orderHammer(Farm& farm, const std::optional<QString>& building)
{
    if (farm.sites.empty())
        refuse(Text::tr("Nothing is being built."));
    Site& site = building ? numbered(farm.sites, *building, Text::tr("There is no site \"%1\".")) : farm.sites.front();
    return asChore(farm, site.id, [&](Hand& hand) { return hammer(farm, hand, site); });
}

Outcome orderLendCart(Farm& farm, const Choice<bool>& lends)
{
    return lendCart(farm, lends.get());
}

Outcome orderPlant(Farm& farm, const QString& crop, const std::optional<Number>& patch)
{
    const int bed = patchFrom(farm, patch, freeBeds(farm).value(0, -1));
    return asChore(farm, nearPatch(bed), [&](Hand&) { return plant(farm, *itemCalled(*farm.rules, crop).good, bed); });
}

Outcome orderWater(Farm& farm)
{
    return asChore(farm, nearPatch(farm.beds.empty() ? 0 : farm.beds.front().patch),
                   [&farm](Hand&) { return waterBeds(farm); });
}

Outcome orderReap(Farm& farm, const std::optional<Number>& patch)
{
    const auto ripe = std::ranges::find_if(farm.beds, [&farm](const Bed& each) { return isRipe(farm, each); });
    const int bed = patchFrom(farm, patch, ripe == farm.beds.end() ? -1 : ripe->patch);
    return asChore(farm, nearPatch(bed), [&](Hand& hand) { return reap(farm, hand, bed); });
}

Outcome orderMake(Farm& farm, const QString& machine, const std::optional<QString>& good)
{
    QList<Building> machines = farm.rules->buildings;
    machines.removeIf([&farm](const Building& each) { return !isMachine(*farm.rules, each.id); });
    const Building& chosen = entryCalled(machines, machine);
    return asChore(farm, chosen.id, [&](Hand&) {
        return loadMachine(farm, chosen, good ? itemCalled(*farm.rules, *good).good : nullptr);
    });
}

QList<Action> landActions()
{
    const Parameter patch = maybe(argument("PATCH"));
    return {
        declare<orderBuild>("build", Text::tr("Put up a building or a machine, or build a cart"), {argument("THING")}),
        declare<orderDemolish>("demolish", Text::tr("Sell a building, a machine or a cart back, for half"),
                               {argument("THING")}),
        declare<orderHammer>("hammer", Text::tr("Help on a building site"), {maybe(argument("THING"))}),
        declare<orderLendCart>("lend-cart", Text::tr("Lend a cart to the builders, or take it back"),
                               {oneOf({"on", "off"})}),
        declare<orderPlant>("plant", Text::tr("Plant a crop in the meadow"), {argument("CROP"), patch}),
        declare<orderWater>("water", Text::tr("Water the crops")),
        declare<orderReap>("reap", Text::tr("Reap a ripe crop"), {patch}),
        declare<orderMake>("make", Text::tr("Load a machine, for mayonnaise, cheese or cloth"),
                           {argument("MACHINE"), maybe(argument("GOOD"))})};
}

} // namespace petyard::farm
