#include "farm/Crops.h"

#include "farm/Crew.h"
#include "farm/Labels.h"

namespace petyard::farm {
namespace {

constexpr int bedsOfPasture = 2;

} // namespace

QList<int> freeBeds(const Farm& farm)
{
    const int columns = farm.rules->grass.columns;
    const int patches = static_cast<int>(farm.grass.size());
    QList<int> beds;
    for (int patch = patches - columns; patch < patches - (farm.hasOrBuilds("pasture") ? bedsOfPasture : 0); ++patch)
        beds.append(patch);
    for (int bed = 0; farm.has("field") && bed < farm.building("field").room; ++bed)
        beds.append(patches - 2 * columns + bed);
    beds.removeIf([&farm](int patch) { return bedAt(farm, patch) != nullptr; });
    return beds;
}

const Bed* bedAt(const Farm& farm, int patch)
{
    const auto found = std::ranges::find(farm.beds, patch, &Bed::patch);
    return found == farm.beds.end() ? nullptr : &*found;
}

bool isRipe(const Farm& farm, const Bed& bed)
{
    return bed.grown >= farm.good(bed.crop).growsIn;
}

bool wantsWater(const Farm& farm, const Bed& bed)
{
    return !bed.watered && !isRipe(farm, bed);
}

int cropOf(const Farm& farm, const Good& crop)
{
    // A third more, to the nearest piece.
    return crop.crop + (farm.topics.contains("seeds") ? (crop.crop + 1) / 3 : 0);
}

QString pastureAgainstCrops(const Farm& farm)
{
    int best = 0;
    for (const Good& crop : farm.rules->goods) {
        if (crop.seasons.contains(farm.season()))
            best = std::max(best, bedsOfPasture * (cropOf(farm, crop) * crop.worth - crop.seedPrice) / crop.growsIn);
    }
    const int feed = farm.rules->horses.pastureFeedPerHour * farm.rules->work.shiftHours;
    return Text::tr("It grows %1 coins' worth of feed a day, on two beds where crops could earn %2.")
        .arg(feed * farm.good("feed").price)
        .arg(best);
}

Outcome plant(Farm& farm, const Good& crop, int patch)
{
    if (crop.growsIn == 0)
        refuse(Text::tr("That is no crop: %1.").arg(crop.name));
    if (!crop.seasons.contains(farm.season()))
        refuse(Text::tr("That is not planted in this season: %1.").arg(crop.name));
    if (!freeBeds(farm).contains(patch))
        refuse(freeBeds(farm).isEmpty() ? Text::tr("Every bed is taken.") : Text::tr("No crop can be planted there."));
    pay(farm, crop.seedPrice, "seed");
    farm.grass[patch] = 0;
    farm.beds.push_back({patch, crop.id, 0, true});
    return Text::tr("Planted and watered: %1. It is ripe after %2 with water.").arg(crop.name, daysOf(crop.growsIn));
}

Outcome waterBeds(Farm& farm)
{
    if (std::ranges::none_of(farm.beds, [&farm](const Bed& bed) { return wantsWater(farm, bed); }))
        refuse(Text::tr("No crop needs water."));
    for (Bed& bed : farm.beds)
        bed.watered = true;
    return Text::tr("The crops are watered.");
}

Outcome reap(Farm& farm, Hand& hand, int patch)
{
    const Bed* bed = bedAt(farm, patch);
    if (bed == nullptr || !isRipe(farm, *bed))
        refuse(Text::tr("No crop is ripe there."));
    const Good& crop = farm.good(bed->crop);
    const double skill = (levelOf(farm, hand) + hand.intellect / 2.0) * farm.rules->quality.foragingPerLevel;
    Item item{&crop};
    while (item.grade != Grade::Iridium && farm.chance(skill * 2 / 3))
        item.grade = static_cast<Grade>(static_cast<int>(item.grade) + 1);
    gain(farm, item.key(), cropOf(farm, crop), "reaped");
    std::erase_if(farm.beds, [patch](const Bed& each) { return each.patch == patch; });
    gainXp(farm, hand);
    farm.mark("reap");
    return Text::tr("From the meadow: %1.").arg(labelOf(*farm.rules, item.key(), cropOf(farm, crop)));
}

void growCrops(Farm& farm)
{
    Stock ripened;
    for (Bed& bed : farm.beds) {
        if (bed.watered && ++bed.grown == farm.good(bed.crop).growsIn)
            add(ripened, bed.crop, cropOf(farm, farm.good(bed.crop)));
        bed.watered = farm.isWet();
    }
    if (!ripened.isEmpty())
        farm.note(ripened.firstKey(), Text::tr("Ripe: %1.").arg(labelOf(*farm.rules, ripened)));
}

} // namespace petyard::farm
