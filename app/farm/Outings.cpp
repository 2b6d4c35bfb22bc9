#include "farm/Outings.h"

#include "farm/Board.h"
#include "farm/Crew.h"
#include "farm/Fitness.h"
#include "farm/Labels.h"
#include "farm/Projects.h"
#include "farm/Stock.h"

#include <QJsonObject>

namespace petyard::farm {
namespace {

/// With half of what the cat or the dog has.
int partysStat(const Farm& farm, const Hand& hand, int Creature::*stat)
{
    const auto companion = std::ranges::find(farm.animals, Spot::Porch, &Animal::place);
    return hand.*stat + (companion == farm.animals.end() || !isAtHand(farm, *companion) ? 0 : (*companion).*stat / 2);
}

bool passes(Farm& farm, const Hand& hand, int Creature::*stat)
{
    return farm.chance(0.2 + partysStat(farm, hand, stat) / (1.5 * farm.rules->work.mostStat) +
                       farm.luck() * farm.rules->quality.luckSwing);
}

/// False if it costs a find.
bool meetDanger(Farm& farm, Hand& hand)
{
    if (!farm.chance(farm.rules->outings.dangerChance))
        return true;
    const int danger = farm.between({0, 2});
    const bool isSafe = passes(farm, hand, allStats.at(static_cast<size_t>(danger)));
    const QStringList safe{Text::tr("A cross goose bars the path, and %1 stands firm."),
                           Text::tr("%1 stirs up wasps, and is too quick for them."),
                           Text::tr("%1 sees that the brook is foul, and does not drink.")};
    const QStringList unsafe{Text::tr("A cross goose chases %1, who drops a find."),
                             Text::tr("%1 is stung by a wasp, and is sore for the day."),
                             Text::tr("%1 drinks from a foul brook, and is queasy for the day.")};
    farm.note("trail", (isSafe ? safe : unsafe)[danger].arg(hand.name));
    if (!isSafe && danger > 0) {
        int& days = danger == 1 ? hand.hurtDays : hand.sickDays;
        days = std::max(days, 1);
    }
    return isSafe || danger > 0;
}

QString findCurio(Farm& farm)
{
    QList<Curio> missing = farm.rules->curios;
    missing.removeIf([&farm](const Curio& curio) { return farm.collection.contains(curio.id); });
    if (missing.isEmpty() || !farm.chance(farm.rules->outings.curioChance))
        return {};
    const Curio& curio = missing[farm.between({0, static_cast<int>(missing.size()) - 1})];
    farm.collection[curio.id] = 1;
    return curio.name;
}

struct Haul {
    QStringList curios;
    Stock goods;
    int coins = 0;
};

void findSomething(Farm& farm, Haul& haul)
{
    if (const QString curio = findCurio(farm); !curio.isEmpty())
        return haul.curios.append(curio);
    const OutingRules& outings = farm.rules->outings;
    const double roll = farm.roll();
    const QString good = roll < 0.6    ? outings.forage.at(static_cast<size_t>(farm.season()))
                         : roll < 0.75 ? "meal"
                                       : "medicine";
    const int count = roll < 0.6 ? farm.between({1, 3}) : 1;
    if (roll < 0.8 && fitsInStore(farm, good, count)) {
        gain(farm, good, count, "found");
        add(haul.goods, good, count);
    } else {
        haul.coins += farm.between(outings.coins);
    }
}

void explore(Farm& farm, Hand& hand)
{
    int count = meetDanger(farm, hand) ? 2 : 1;
    count += passes(farm, hand, &Creature::intellect) ? 1 : 0;
    Haul haul;
    while (count-- > 0)
        findSomething(farm, haul);
    earn(farm, haul.coins, "outings");
    QStringList finds = haul.curios << labelOf(*farm.rules, haul.goods)
                                    << (haul.coins > 0 ? Text::tr("%1 coins").arg(haul.coins) : QString());
    finds.removeAll(QString());
    farm.mark("explored");
    farm.note("trail", Text::tr("%1 is back from the woods, with: %2.").arg(hand.name, finds.join(", ")));
}

void scout(Farm& farm, Hand& hand)
{
    const bool keepsNews = meetDanger(farm, hand);
    farm.scoutedUntil = farm.day + farm.rules->outings.scoutedDays;
    farm.note("trail", Text::tr("%1 has scouted the roads. Nobody comes to harm on a detour for %2.")
                           .arg(hand.name, daysOf(farm.rules->outings.scoutedDays)));
    if (keepsNews && std::ssize(farm.board) <= farm.rules->village.mostRequests &&
        passes(farm, hand, &Creature::agility))
        postRequest(farm, static_cast<Stop>(farm.between({1, 3})));
    if (const QString curio = findCurio(farm); !curio.isEmpty())
        farm.note("trail", Text::tr("By the wayside: %1.").arg(curio));
}

int errandPayOf(const Farm& farm, const Hand& hand)
{
    return farm.rules->outings.errandPay + hand.strength;
}

void runErrand(Farm& farm, Hand& hand)
{
    earn(farm, errandPayOf(farm, hand), "outings");
    hand.hunger = hand.thirst = 0;
    farm.note("coin",
              Text::tr("Back home with %2 coins: %1.").arg(hand.name, QString::number(errandPayOf(farm, hand))));
}

} // namespace

int minutesOut(const Farm& farm, const Hand& hand, Aim aim)
{
    const int step = farm.rules->calendar.step;
    const double share = 1 - hand.agility / (3.0 * farm.rules->work.mostStat);
    return step * qRound(farm.rules->outings.minutes.value(nameOf(aim)) * share / step);
}

Outcome goOut(Farm& farm, Hand& hand, Aim aim)
{
    QList<Warning> warnings = warningsOf(farm, hand, Task::Job);
    // An errand comes with a meal, so that a farm with nothing can still earn.
    for (Warning& warning : warnings)
        warning.stops = warning.stops && (aim != Aim::Errand || warning.kind == u"busy");
    const QStringList cautions = demand(warnings);
    if (hand.energy < farm.rules->outings.energy)
        refuse(Text::tr("%1 is tired, and needs a night's sleep.").arg(hand.name));
    const int minutes = minutesOut(farm, hand, aim);
    if (farm.minute + minutes > farm.rules->calendar.dusk)
        refuse(Text::tr("It is too late in the day for that."));
    shift(hand.energy, -farm.rules->outings.energy);
    farm.projects.push_back({.id = farm.newId(nameOf(aim)), .aim = aim, .hand = hand.id, .needed = minutes});
    Outcome outcome(Text::tr("%1 sets off, and is back at %2.").arg(hand.name, clockOf(farm.minute + minutes)),
                    cautions, {{"id", farm.projects.back().id}});
    outcome.terms.append(aim == Aim::Errand ? Text::tr("It pays %1 coins, and a meal.").arg(errandPayOf(farm, hand))
                                            : noteOn(aim));
    return outcome;
}

void stepOutings(Farm& farm)
{
    std::vector<Project> over;
    for (Project& project : farm.projects) {
        if (project.isOuting() && (project.done += farm.rules->calendar.step) >= project.needed)
            over.push_back(project);
    }
    for (const Project& project : over) {
        endProject(farm, project.id);
        Hand& hand = *withId(farm.hands, project.hand);
        (project.aim == Aim::Explore ? explore : project.aim == Aim::Scout ? scout : runErrand)(farm, hand);
    }
}

} // namespace petyard::farm
