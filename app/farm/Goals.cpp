#include "farm/Goals.h"

#include "farm/Crew.h"
#include "farm/Fair.h"
#include "farm/Horses.h"
#include "farm/Stock.h"

namespace petyard::farm {
namespace {

constexpr int firstFortune = 25'000;
constexpr int fortunePerReward = 25;

int cameBy(const Farm& farm, const char* what, const char* reason)
{
    return farm.ledger.value(what).value(reason);
}

int earnedInAll(const Farm& farm)
{
    qint64 earned = 0;
    // Selling back what was bought is no earning.
    for (const char* reason : {"stall", "market", "waystation", "outpost", "requests", "fair"})
        earned += cameBy(farm, "coins", reason);
    return static_cast<int>(std::min<qint64>(earned, std::numeric_limits<int>::max()));
}

int collected(const Farm& farm)
{
    const auto isFound = [&farm](const auto& thing) { return starsOf(farm, thing.id) > 0; };
    return static_cast<int>(std::ranges::count_if(farm.rules->goods, isFound) +
                            std::ranges::count_if(farm.rules->curios, isFound));
}

int fondest(const Farm& farm)
{
    int most = 0;
    for (const Animal& animal : farm.animals)
        most = std::max(most, animal.isOwned() ? animal.friendship : 0);
    return most;
}

int measureOf(const Farm& farm, const QString& goal)
{
    using Measure = qsizetype (*)(const Farm&);
    static const QHash<QString, QString> deeds{{"crop", "reap"},     {"outing", "explored"}, {"machine", "made"},
                                               {"present", "bring"}, {"haul", "hauled"},     {"ride", "ride"}};
    static const QHash<QString, Measure> measures{
        {"eggs",
         [](const Farm& it) -> qsizetype { return cameBy(it, "egg", "harvested") + cameBy(it, "egg", "grabbed"); }},
        {"hay", [](const Farm& it) -> qsizetype { return cameBy(it, "hay", "scythed"); }},
        {"request", [](const Farm& it) -> qsizetype { return it.counts.value("requests"); }},
        {"requests", [](const Farm& it) -> qsizetype { return it.counts.value("requests"); }},
        {"job", [](const Farm& it) -> qsizetype { return it.counts.value("hours worked"); }},
        {"trip",
         [](const Farm& it) -> qsizetype {
             return cameBy(it, "coins", "market") + cameBy(it, "coins", "waystation") + cameBy(it, "coins", "outpost");
         }},
        {"profession",
         [](const Farm& it) -> qsizetype {
             return std::ssize(it.hands) - std::ranges::count(it.hands, Profession::None, &Hand::profession);
         }},
        {"barn", [](const Farm& it) -> qsizetype { return it.countAt(Spot::Barn); }},
        {"fair", [](const Farm& it) -> qsizetype { return std::ssize(it.fairs); }},
        {"winter",
         [](const Farm& it) -> qsizetype {
             return it.has(Spot::Coop, "heater") || it.has(Spot::Barn, "heater") ? it.silo
                                                                                 : std::min(it.silo, full - 1);
         }},
        {"husbandry", [](const Farm& it) -> qsizetype { return hasHusbandry(it) ? 1 : 0; }},
        {"horse", [](const Farm& it) -> qsizetype { return cameBy(it, "animals", "supplier"); }},
        {"devoted", [](const Farm& it) -> qsizetype { return fondest(it); }},
        {"iridium",
         [](const Farm& it) -> qsizetype {
             return std::ranges::count(it.collection, 1 + static_cast<int>(Grade::Iridium));
         }},
        {"bigger", [](const Farm& it) -> qsizetype { return it.built.filter("big-").size(); }},
        {"young", [](const Farm& it) -> qsizetype { return cameBy(it, "animals", "barn-born"); }},
        {"foal", [](const Farm& it) -> qsizetype { return cameBy(it, "animals", "born"); }},
        {"champion", [](const Farm& it) -> qsizetype { return firstPrizes(it); }},
        {"champions", [](const Farm& it) -> qsizetype { return firstPrizes(it); }},
        {"pretty", [](const Farm& it) -> qsizetype { return it.decorations(); }},
        {"wonder", [](const Farm& it) -> qsizetype { return it.decorations(); }},
        {"collection", [](const Farm& it) -> qsizetype { return collected(it); }}};
    if (const Measure measure = measures.value(goal))
        return static_cast<int>(measure(farm));
    return deeds.contains(goal) ? static_cast<int>(farm.marks.contains(deeds[goal])) : earnedInAll(farm);
}

Goal fortuneOf(const Farm& farm)
{
    const int reached = farm.counts.value("fortunes");
    const int needs = static_cast<int>(
        std::min<qint64>(qint64{firstFortune} * (reached + 1) * (reached + 1), std::numeric_limits<int>::max()));
    return {QString("fortune-%1").arg(reached + 1), Text::tr("A growing fortune"),
            Text::tr("Earn %1 coins in all.").arg(needs), needs, firstFortune * (reached + 1) / fortunePerReward};
}

void reach(Farm& farm, const Goal& goal)
{
    farm.owed += goal.reward;
    farm.note(
        "star",
        Text::tr("Goal reached: %1. Its %2 coins come with the evening's takings.").arg(goal.name).arg(goal.reward));
}

} // namespace

QList<Progress> goalsOf(const Farm& farm)
{
    QList<Progress> goals;
    for (const Goal& goal : farm.rules->goals) {
        const int have =
            farm.marks.contains("goal " + goal.id) ? goal.needs : std::min(measureOf(farm, goal.id), goal.needs);
        goals.append({goal, have, have == goal.needs});
    }
    const Goal fortune = fortuneOf(farm);
    return goals << Progress{fortune, std::min(earnedInAll(farm), fortune.needs), false};
}

Progress nextGoal(const Farm& farm)
{
    const bool canEnter = isFairDay(farm) && entryOf(farm) == nullptr;
    const QList<Progress> goals = goalsOf(farm);
    return *std::ranges::find_if(goals, [canEnter](const Progress& each) {
        return !each.done && (canEnter || (each.goal.id != u"fair" && !each.goal.id.startsWith(u"champion")));
    });
}

void noteGoals(Farm& farm)
{
    for (const Goal& goal : farm.rules->goals) {
        if (const QString mark = "goal " + goal.id;
            !farm.marks.contains(mark) && measureOf(farm, goal.id) >= goal.needs) {
            farm.mark(mark);
            reach(farm, goal);
        }
    }
    for (Goal fortune = fortuneOf(farm); earnedInAll(farm) > fortune.needs; fortune = fortuneOf(farm)) {
        add(farm.counts, "fortunes", 1);
        reach(farm, fortune);
    }
    for (const Hand& hand : farm.hands) {
        const QString mark = "learnt " + hand.id;
        if (hand.profession == Profession::None && levelOf(farm, hand) >= farm.rules->work.professionLevel &&
            !farm.marks.contains(mark)) {
            farm.mark(mark);
            farm.note("book", Text::tr("%1 has learnt enough to choose a profession.").arg(hand.name));
        }
    }
}

int starsOf(const Farm& farm, const QString& id)
{
    // A farm from before the collection has only its ledger to show.
    const Good* good = withId(farm.rules->goods, id);
    return farm.collection.value(id,
                                 good != nullptr && good->sort == Sort::Produce && farm.ledger.contains(id) ? 1 : 0);
}

QString hintOf(const Farm& farm)
{
    if (farm.active.isEmpty())
        return Text::tr("Chores need a friend. Invite one in the yard.");
    const int mouths = farm.countAt(Spot::Coop) + farm.countAt(Spot::Barn);
    const bool lacksHay =
        farm.silo + farm.store.value("hay") < mouths && (farm.isWet() || farm.season() == Season::Winter);
    const bool lacksFeed = farm.store.value("feed") < feedPerDay(farm);
    const bool isEmpty = mouths == 0 && farm.beds.empty() && farm.trips.empty();
    const int needed = isEmpty ? withId(farm.rules->kinds, "hen")->price
                               : (lacksHay ? mouths * farm.good("hay").price : 0) +
                                     (lacksFeed ? feedPerDay(farm) * farm.good("feed").price : 0);
    if (farm.coins >= needed)
        return {};
    return chosenFromStore(farm, {}).isEmpty() ? Text::tr("Short of coins? An errand in the village always pays: take "
                                                          "the trail on the left. Buildings can be sold back, too.")
                                               : Text::tr("Short of coins? The store has produce to sell.");
}

} // namespace petyard::farm
