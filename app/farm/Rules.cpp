#include "farm/Rules.h"

#include "core/Folders.h"
#include "farm/Json.h"

#include <QCoreApplication>
#include <QFile>

namespace petyard::farm {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Road, from, to, minutes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CalendarRules, dawn, dusk, step, stepMs, seasonDays, wetChance, windChance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CareRules, mostFriendship, mostMood, firstMood, bedtime, grazingEnds, hayTime,
                                   coldFrom, petting, professionFactor, harvesting, grazing, unpetted, unpettedStep,
                                   unfedFriendship, unfedMood, trappedFriendship, trappedMoodFactor, contentMood,
                                   heaterMood, quickWoolFriendship, biteChance, findChance, mostFinds, mostLaid,
                                   petPetting, petBowl, hungerPerDay, starvingHealth, healingPerDay, houseSpace,
                                   wandererChance, wandererDays)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(QualityRules, leastMood, leastFriendship, moodScale, professionBonus, iridiumScore,
                                   joyMood, joyFactor, largeScale, bonusScale, worth, largeWorth, foragingPerLevel)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GrassRules, columns, rows, firstPatches, maxTufts, starterTufts, growChance, grow,
                                   extraGrow, spreadChance, spread, springPasses, hayChance, winterHayChance, siloSpace,
                                   sowingPrice, mowerLeaves)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WorkRules, shiftStarts, shiftHours, choreEnergy, hourEnergy, hourHunger, hourThirst,
                                   needWarns, needStops, energyWarns, energyStops, lowMood, hourMood, mealHunger,
                                   nightEnergy, nightHunger, nightThirst, nightMood, coldChance, strainChance,
                                   ailingDays, ailingHealth, firstStat, mostStat, hoursPerStat, forageChance,
                                   foragePerAgility, enoughMeals, enoughFeed, bagSpace, satchelSpace, choreXp,
                                   xpPerLevel, mostLevel, professionLevel)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HorseRules, price, feedPerDay, foalFeedPerDay, waterPerDay, wellPerDay,
                                   pastureFeedPerHour, studyPrice, studyDays, trainingPrice, trainingDays, fitEnergy,
                                   restFeed, restDays, breedingPrice, breedingDays, breedingHealth, mareRestDays, coats,
                                   supplier)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TravelRules, roads, pays, priceSwing, carriersLoad, cartLoad, horseSpeed,
                                   mealMinutes, feedMinutes, spareMeals, spareFeed, missedFeedHunger, horseHourEnergy,
                                   cartHourWear, cartWornAt, repairPerWear, mostCarts, fallChance, lameChance,
                                   reliefPrice, mostRounds, fireChance, floodChance, hazardHours)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TradeRules, firstCoins, stallPays, resale, storeSpace)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Kind, id, name, youngName, diet, house, price, grownAt, soldGrown,
                                                product, yield, cycle, comesLarge, bonus, pettedMood, hayMood,
                                                neglectMood, tufts, stats)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Good, id, name, note, sort, weight, price, worth, hatches, hatchMinutes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Building, id, name, note, price, places, needsHusbandry)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rules, calendar, care, quality, grass, work, horses, travel, trade, names, kinds,
                                   goods, buildings)

namespace {

void translate(std::initializer_list<QString*> texts)
{
    for (QString* text : texts)
        *text = QCoreApplication::translate("Farm", qUtf8Printable(*text));
}

} // namespace

Result<Rules> Rules::load(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return brokenInstallation(path);
    try {
        auto rules = nlohmann::json::parse(file.readAll().toStdString()).get<Rules>();
        for (Kind& kind : rules.kinds)
            translate({&kind.name, &kind.youngName, &kind.diet});
        for (Good& good : rules.goods)
            translate({&good.name, &good.note});
        for (Building& building : rules.buildings)
            translate({&building.name, &building.note});
        return rules;
    } catch (const std::exception&) {
        return brokenInstallation(path);
    }
}

} // namespace petyard::farm
