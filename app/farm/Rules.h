#pragma once

#include "core/Calendar.h"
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
    int treatMood;
    int illDays;
    int murkyDays;
    int birthFriendship;
    int pregnancyDays;
    int statSpread; ///< How far an animal's stats lie from its species'.
    double illChance;
    double murkyChance; ///< After a day of rain.
    double murkyIllChance;
    double birthChance;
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
    double luckSwing;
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
    int jobXpShare; ///< A job earns one part in this many of a chore's experience.
    int sturdyStrength;
    int hammerEnergy;
    int carpenterWork; ///< In an hour.
    double lentCartLeaves;
    QList<int> levels;         ///< The experience that each takes.
    QMap<QString, int> wages;  ///< By job, for an hour.
    QMap<QString, int> places; ///< By job.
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
    int studyFeed;
    int topicPrice;
    int topicDays;
    int tutorPrice;
    int ridingPrice;
    int ridingDays;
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
    double raidChance; ///< On each road.
    double raidShare;
    double chaseChance;
    int chaseMinutes;
    double fireChance;
    double floodChance;
    int carriersLoad;
    int cartLoad;
    int mealMinutes;
    int feedMinutes;
    int riddenFeedMinutes;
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
    double recovery; ///< The share of a glut that a night takes away.
    double charm;    ///< What each decoration adds to the stall's depth.
    int earlyUntil;
    double earlyPays;
    QMap<QString, int> depths; ///< By buyer.
};

struct VillageRules {
    int firstRequestDay;
    int mostRequests;
    double requestChance;
    Range requestWorth;
    double homePays;
    double roadPays;
    Range fairDays;
    int themeScore;
    int rivalsGain; ///< In each of the first years.
    std::array<int, 3> rivals;
    std::array<int, 4> prizes;
    std::array<QStringList, 4> themes; ///< Species and goods, by season.
};

struct MarketRules {
    int purse; ///< What a neighbour's is filled up to each week.
    int paddock;
    int mostWorth; ///< Of a round that a neighbour takes on.
    double wantedPays;
    double otherPays;
    double asks;
    int firstHorseDay;
    double horseChance; ///< For each neighbour and week.
    double awayChance;
    int stewardWage;
    int stewardLoad; ///< The worth for which a trip pays.
};

struct NeighbourKind {
    QString id;
    QString name;
    QString note;
    QMap<QString, int> makes; ///< In a week.
    QStringList likes;
};

struct OutingRules {
    QMap<QString, int> minutes;
    int energy;
    int errandPay;
    int scoutedDays;
    double dangerChance;
    double curioChance;
    Range coins;
    std::array<QString, 4> forage; ///< By season.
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
    QStringList eats;           ///< Besides grass, hay or feed.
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
    double spoils = 0; ///< In an hour on the road.
    QString machine;
    QString becomes;
    // Of a crop.
    int seedPrice = 0;
    int growsIn = 0;
    int crop = 0;
    QList<Season> seasons;
};

struct Building {
    QString id;
    QString name;
    QString note;
    int price = 0;
    int places = 0; ///< For horses.
    bool needsHusbandry = false;
    int work = 0; ///< 0 if it comes ready.
    int room = 0; ///< For more animals, more beds, or a batch.
    bool adorns = false;
};

struct Goal {
    QString id;
    QString name;
    QString note;
    int needs = 1;
    int reward = 0;
};

struct Curio {
    QString id;
    QString name;
};

/// Something to take home to friends. Its id is that of the yard's gift or snack.
struct Offering {
    QString id;
    QString name;
    QString note;
    Bounty sort = Bounty::Furniture;
    int price = 0;
    int count = 1;
    QMap<QString, int> takes;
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
    VillageRules village;
    OutingRules outings;
    MarketRules market;
    QList<NeighbourKind> neighbours;
    QStringList names;
    QList<Kind> kinds;
    QList<Good> goods;
    QList<Building> buildings;
    QList<Goal> goals;
    QList<Curio> curios;
    QList<Offering> offerings;
};

/// The element with that id, or null.
template <typename List>
auto withId(List& list, const QString& id)
{
    const auto found = std::ranges::find_if(list, [&id](const auto& element) { return element.id == id; });
    return found == list.end() ? nullptr : &*found;
}

} // namespace petyard::farm
