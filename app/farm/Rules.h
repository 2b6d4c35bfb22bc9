#pragma once

#include "core/Result.h"
#include "farm/Words.h"

#include <QMap>

namespace petyard::farm {

/// The least and the most.
using Range = std::array<int, 2>;

struct Road {
    Stop from;
    Stop to;
    int minutes; ///< On foot.
};

/// Times of day are minutes after midnight, here and below. Chances are by season.
struct CalendarRules {
    int dawn;
    int dusk;
    int step;
    int stepMs;
    int seasonDays;
    std::array<double, 4> wetChance;
    std::array<double, 4> windChance;
};

struct CareRules {
    int mostFriendship;
    int mostMood;
    int firstMood;
    int bedtime;
    int grazingEnds;
    int hayTime;
    int coldFrom;
    int petting;
    int professionFactor;
    int harvesting;
    int grazing;
    int unpetted;
    int unpettedStep;
    int unfedFriendship;
    int unfedMood;
    int trappedFriendship;
    int contentMood;
    int heaterMood;
    int quickWoolFriendship;
    int mostFinds;
    int mostLaid;
    int petPetting;
    int petBowl;
    int hungerPerDay;
    int starvingHealth;
    int healingPerDay;
    int houseSpace;
    int wandererDays;
    double trappedMoodFactor;
    double biteChance;
    double findChance;
    double wandererChance;
};

struct QualityRules {
    int leastMood;
    int leastFriendship;
    int moodScale;
    int joyMood;
    int largeScale;
    int bonusScale;
    double professionBonus;
    double iridiumScore;
    double joyFactor;
    double largeWorth;
    double foragingPerLevel;
    std::array<double, 4> worth;
};

/// Patches are numbered row by row.
struct GrassRules {
    int columns;
    int rows;
    int maxTufts;
    int starterTufts;
    int springPasses;
    int siloSpace;
    int sowingPrice;
    int mowerLeaves;
    QList<int> firstPatches;
    double growChance;
    double spreadChance;
    double hayChance;
    double winterHayChance;
    Range grow;
    Range extraGrow;
    Range spread;
};

struct WorkRules {
    int shiftStarts;
    int shiftHours;
    int choreEnergy;
    int hourEnergy;
    int hourHunger;
    int hourThirst;
    int needWarns;
    int needStops;
    int energyWarns;
    int energyStops;
    int lowMood;
    int hourMood;
    int mealHunger;
    int nightEnergy;
    int nightHunger;
    int nightThirst;
    int nightMood;
    int ailingDays;
    int ailingHealth;
    int mostStat;
    int hoursPerStat;
    int enoughMeals; ///< Foragers and growers stop at these, to leave the store room for produce.
    int enoughFeed;
    int bagSpace;
    int satchelSpace;
    int choreXp;
    int xpPerLevel;
    int mostLevel;
    int professionLevel;
    double coldChance;
    double strainChance;
    double forageChance;
    double foragePerAgility;
    Range firstStat;
};

struct HorseRules {
    int price;
    int feedPerDay;
    int foalFeedPerDay;
    int waterPerDay;
    int wellPerDay;
    int pastureFeedPerHour;
    int studyPrice;
    int studyDays;
    int trainingPrice;
    int trainingDays;
    int fitEnergy;
    int restFeed;
    int restDays;
    int breedingPrice;
    int breedingDays;
    int breedingHealth;
    int mareRestDays;
    QStringList coats;
    QStringList supplier;
};

struct TravelRules {
    QList<Road> roads;
    QMap<QString, double> pays;
    double priceSwing;
    double horseSpeed;
    double repairPerWear;
    double fallChance;
    double lameChance;
    double fireChance;
    double floodChance;
    int carriersLoad;
    int cartLoad;
    int mealMinutes;
    int feedMinutes;
    int spareMeals;
    int spareFeed;
    int missedFeedHunger;
    int horseHourEnergy;
    int cartHourWear;
    int cartWornAt;
    int mostCarts;
    int reliefPrice;
    int mostRounds;
    Range hazardHours;
};

struct TradeRules {
    int firstCoins;
    int storeSpace;
    double stallPays;
    double resale;
};

/// A species.
struct Kind {
    QString id;
    QString name;
    QString youngName;
    QString diet;
    Spot house = Spot::Coop;
    int price = 0;   ///< 0 if the stall has none.
    int grownAt = 0; ///< In days on which it was fed.
    bool soldGrown = false;
    QString product;
    Yield yield = Yield::None;
    int cycle = 0;
    bool comesLarge = false;
    QString bonus; ///< What it may give instead of its product.
    int pettedMood = 0;
    int hayMood = 0;
    int neglectMood = 0;
    int tufts = 0;
    std::array<int, 3> stats{}; ///< Strength, agility, intellect.
};

struct Good {
    QString id;
    QString name;
    QString note;
    Sort sort = Sort::Produce;
    int weight = 0;
    int price = 0; ///< 0 if the stall has none.
    int worth = 0; ///< Of regular produce, at the market.
    QString hatches;
    int hatchMinutes = 0;
};

struct Building {
    QString id;
    QString name;
    QString note;
    int price = 0;
    int places = 0; ///< For horses.
    bool needsHusbandry = false;
};

/// Every number of the farm, as `assets/farm/figures.json` has it.
struct Rules {
    static Result<Rules> load(const QString& path);

    CalendarRules calendar;
    CareRules care;
    QualityRules quality;
    GrassRules grass;
    WorkRules work;
    HorseRules horses;
    TravelRules travel;
    TradeRules trade;
    QStringList names;
    QList<Kind> kinds;
    QList<Good> goods;
    QList<Building> buildings;
};

/// The element with that id, or null.
template <typename List>
auto withId(List& list, const QString& id)
{
    const auto found = std::ranges::find_if(list, [&id](const auto& element) { return element.id == id; });
    return found == list.end() ? nullptr : &*found;
}

} // namespace petyard::farm
