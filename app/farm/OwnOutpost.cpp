#include "farm/OwnOutpost.h"

#include "farm/Provisions.h"
#include "farm/Stock.h"
#include "farm/Travel.h"

namespace petyard::farm {
namespace {

constexpr int outpostSpace = 120;
constexpr int mostGathered = 20;

} // namespace

void checkSupplies(const Farm& farm, const Party& party, const Stock& supplies)
{
    if (!farm.has("outpost") || party.destination != Stop::Outpost)
        refuse(Text::tr("Supplies go to an outpost of your own."));
    if (std::ranges::any_of(supplies.keys(), [](const QString& key) { return key != u"meal" && key != u"feed"; }))
        refuse(Text::tr("The outpost takes meals and feed."));
    if (const int room = outpostSpace - weightOf(*farm.rules, farm.outpost); weightOf(*farm.rules, supplies) > room)
        refuse(Text::tr("The outpost has room for a weight of %1.").arg(std::max(room, 0)));
}

void callAtOwnOutpost(Farm& farm, Trip& trip)
{
    if (!farm.has("outpost"))
        return;
    if (!trip.crate.isEmpty())
        farm.note("outpost", Text::tr("Your outpost is supplied: %1.").arg(labelOf(*farm.rules, trip.crate)));
    add(farm.outpost, std::exchange(trip.crate, {}));
    const Stock lacking = shortfallOf(farm, trip, minutesLeft(farm, trip));
    for (const QString& key : farm.outpost.keys()) {
        const Good& good = *Item::of(*farm.rules, key).good;
        const bool isGathered = good.sort == Sort::Produce;
        const int room = trip.terms.load - weightOf(*farm.rules, trip.cargo) - weightOf(*farm.rules, trip.crate);
        const int count = std::clamp(isGathered ? room / good.weight : lacking.value(key), 0, farm.outpost[key]);
        add(farm.outpost, key, -count);
        add(isGathered ? trip.crate : trip.cargo, key, count);
    }
}

void keepOutpost(Farm& farm)
{
    if (!farm.outpost.contains("meal"))
        return;
    add(farm.outpost, "meal", -1);
    book(farm, "meal", -1, "eaten");
    if (!farm.outpost.contains("meal"))
        farm.note("outpost", Text::tr("Your outpost is out of meals."));
    const QString found =
        farm.day % 2 == 0 ? "truffle" : farm.rules->outings.forage.at(static_cast<size_t>(farm.season()));
    if (farm.outpost.value(found) < mostGathered) {
        add(farm.outpost, found, 1);
        book(farm, found, 1, "gathered");
    }
    Stock& glut = farm.gluts["outpost"];
    for (const QString& good : glut.keys())
        add(glut, good, -qCeil(glut[good] * farm.rules->trade.recovery));
}

} // namespace petyard::farm
