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
                                   wandererChance, wandererDays, treatMood, illDays, murkyDays, birthFriendship,
                                   pregnancyDays, statSpread, illChance, murkyChance, murkyIllChance, birthChance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(QualityRules, leastMood, leastFriendship, moodScale, professionBonus, iridiumScore,
                                   joyMood, joyFactor, largeScale, bonusScale, worth, largeWorth, foragingPerLevel,
                                   luckSwing)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GrassRules, columns, rows, firstPatches, maxTufts, starterTufts, growChance, grow,
                                   extraGrow, spreadChance, spread, springPasses, hayChance, winterHayChance, siloSpace,
                                   sowingPrice, mowerLeaves)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WorkRules, shiftStarts, shiftHours, choreEnergy, hourEnergy, hourHunger, hourThirst,
                                   needWarns, needStops, energyWarns, energyStops, lowMood, hourMood, mealHunger,
                                   nightEnergy, nightHunger, nightThirst, nightMood, coldChance, strainChance,
                                   ailingDays, ailingHealth, firstStat, mostStat, hoursPerStat, forageChance,
                                   foragePerAgility, enoughMeals, enoughFeed, bagSpace, satchelSpace, choreXp,
                                   jobXpShare, sturdyStrength, hammerEnergy, carpenterWork, lentCartLeaves, levels,
                                   wages, places, professionLevel)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HorseRules, price, feedPerDay, foalFeedPerDay, waterPerDay, wellPerDay,
                                   pastureFeedPerHour, studyPrice, studyDays, studyFeed, topicPrice, topicDays,
                                   tutorPrice, ridingPrice, ridingDays, trainingPrice, trainingDays, fitEnergy,
                                   restFeed, restDays, breedingPrice, breedingDays, breedingHealth, mareRestDays, coats,
                                   supplier)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TravelRules, roads, pays, priceSwing, carriersLoad, cartLoad, horseSpeed,
                                   mealMinutes, feedMinutes, riddenFeedMinutes, spareMeals, spareFeed, missedFeedHunger,
                                   horseHourEnergy, cartHourWear, cartWornAt, repairPerWear, mostCarts, fallChance,
                                   lameChance, reliefPrice, mostRounds, fireChance, floodChance, hazardHours,
                                   raidChance, raidShare, chaseChance, chaseMinutes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(TradeRules, firstCoins, stallPays, resale, storeSpace, recovery, charm, earlyUntil,
                                   earlyPays, depths)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VillageRules, firstRequestDay, mostRequests, requestChance, requestWorth, homePays,
                                   roadPays, fairDays, themeScore, rivalsGain, rivals, prizes, themes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MarketRules, purse, paddock, mostWorth, wantedPays, otherPays, asks, firstHorseDay,
                                   horseChance, awayChance, stewardWage, stewardLoad)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(NeighbourKind, id, name, note, makes, likes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(OutingRules, minutes, energy, errandPay, scoutedDays, dangerChance, curioChance,
                                   coins, forage)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Kind, id, name, youngName, diet, house, price, grownAt, soldGrown,
                                                product, yield, cycle, comesLarge, bonus, pettedMood, hayMood,
                                                neglectMood, tufts, eats, stats)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Good, id, name, note, sort, weight, price, worth, hatches, hatchMinutes,
                                                spoils, machine, becomes, seedPrice, growsIn, crop, seasons)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Building, id, name, note, price, places, needsHusbandry, work, room,
                                                adorns)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Goal, id, name, note, needs, reward)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Curio, id, name)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Offering, id, name, note, sort, price, count, takes)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Rules, calendar, care, quality, grass, work, horses, travel, trade, names, kinds,
                                   goods, buildings, village, outings, goals, curios, offerings, market, neighbours)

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
        for (Goal& goal : rules.goals)
            translate({&goal.name, &goal.note});
        for (Curio& curio : rules.curios)
            translate({&curio.name});
        for (Offering& offering : rules.offerings)
            translate({&offering.name, &offering.note});
        for (NeighbourKind& neighbour : rules.neighbours)
            translate({&neighbour.note});
        return rules;
    } catch (const std::exception&) {
        return brokenInstallation(path);
    }
}

} // namespace petyard::farm
