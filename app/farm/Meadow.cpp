#include "farm/Meadow.h"

#include "farm/Crew.h"
#include "farm/Crops.h"
#include "farm/Stock.h"

namespace petyard::farm {
namespace {

void spreadFrom(Farm& farm, int patch)
{
    const GrassRules& grass = farm.rules->grass;
    for (const auto& [across, down] : {Range{-1, 0}, Range{1, 0}, Range{0, -1}, Range{0, 1}}) {
        const int column = patch % grass.columns + across;
        const int row = patch / grass.columns + down;
        if (column < 0 || column >= grass.columns || row < 0 || row >= grass.rows)
            continue;
        int& tufts = farm.grass[row * grass.columns + column];
        if (tufts == 0 && bedAt(farm, row * grass.columns + column) == nullptr && farm.chance(grass.spreadChance))
            tufts = farm.between(grass.spread);
    }
}

void growthPass(Farm& farm)
{
    const GrassRules& grass = farm.rules->grass;
    const QList<int> before = farm.grass;
    for (int patch = 0; patch < before.size(); ++patch) {
        if (before[patch] == 0 || !farm.chance(grass.growChance))
            continue;
        if (before[patch] < grass.maxTufts)
            shift(farm.grass[patch], farm.between(grass.extraGrow), grass.maxTufts);
        else
            spreadFrom(farm, patch);
    }
}

} // namespace

void plantFirstGrass(Farm& farm)
{
    const GrassRules& grass = farm.rules->grass;
    farm.grass.resize(qsizetype{grass.columns} * grass.rows);
    for (const int patch : grass.firstPatches)
        farm.grass[patch] = grass.starterTufts;
}

void growGrass(Farm& farm)
{
    const GrassRules& grass = farm.rules->grass;
    if (farm.season() == Season::Winter)
        return;
    for (int& tufts : farm.grass) {
        if (tufts > 0 && tufts < grass.maxTufts)
            shift(tufts, farm.between(grass.grow), grass.maxTufts);
    }
    const int passes = farm.seasonOf(farm.day - 1) == Season::Winter ? grass.springPasses : 1;
    for (int pass = 0; pass < passes; ++pass)
        growthPass(farm);
}

bool graze(Farm& farm, int tufts)
{
    int& patch = farm.grass[fullestPatch(farm)];
    const bool hasGrass = patch > 0;
    shift(patch, -tufts);
    return hasGrass;
}

int siloRoom(const Farm& farm)
{
    return farm.has("silo") ? farm.rules->grass.siloSpace - farm.silo : 0;
}

void stowHay(Farm& farm)
{
    const int hay = std::min(farm.store.value("hay"), siloRoom(farm));
    add(farm.store, "hay", -hay);
    farm.silo += hay;
}

int fullestPatch(const Farm& farm)
{
    return static_cast<int>(std::ranges::max_element(farm.grass) - farm.grass.begin());
}

Outcome scythe(Farm& farm, Hand& hand, int patch)
{
    const GrassRules& grass = farm.rules->grass;
    if (farm.grass[patch] == 0)
        refuse(Text::tr("No grass grows there."));
    if (siloRoom(farm) <= 0)
        refuse(farm.has("silo") ? Text::tr("The silo is full.")
                                : Text::tr("Hay needs a silo. Build one before you cut the grass."));
    int hay = 0;
    for (int tufts = std::exchange(farm.grass[patch], 0); tufts > 0; --tufts)
        hay += farm.chance(farm.season() == Season::Winter ? grass.winterHayChance : grass.hayChance) ? 1 : 0;
    hay = std::min(hay, siloRoom(farm));
    farm.silo += hay;
    book(farm, "hay", hay, "scythed");
    hand.seenAt = QString("grass-%1").arg(patch);
    return hay == 0 ? Text::tr("That patch gives no hay.")
                    : Text::tr("Into the silo: %1.").arg(labelOf(*farm.rules, "hay", hay));
}

Outcome sow(Farm& farm, Hand& hand)
{
    const GrassRules& grass = farm.rules->grass;
    if (farm.season() == Season::Winter)
        refuse(Text::tr("Grass does not grow in winter."));
    const auto isBare = [&farm](int patch) { return farm.grass[patch] == 0 && bedAt(farm, patch) == nullptr; };
    QList<int> patches = grass.firstPatches;
    for (int patch = 0; patch < farm.grass.size(); ++patch)
        patches.append(patch);
    const auto bare = std::ranges::find_if(patches, isBare);
    if (bare == patches.end())
        refuse(Text::tr("The meadow has no bare patch."));
    const int patch = *bare;
    if (farm.store.contains("compost"))
        useUp(farm, "compost", 1, "sown");
    else
        pay(farm, grass.sowingPrice, "seed");
    farm.grass[patch] = grass.starterTufts;
    spendChore(farm, hand, QString("grass-%1").arg(patch));
    return Text::tr("A new patch of grass comes up.");
}

} // namespace petyard::farm
