#include "farm/Crew.h"

#include "farm/Fitness.h"
#include "farm/Health.h"
#include "farm/Kit.h"
#include "farm/Labels.h"
#include "farm/Projects.h"
#include "farm/Stock.h"

namespace petyard::farm {
namespace {

/// Stats come from the id and not from the dice, so that a look which enrols a friend uses up no roll.
Hand newHand(const Farm& farm, const QString& id)
{
    const auto [least, most] = farm.rules->work.firstStat;
    Hand hand;
    hand.id = id;
    hand.mood = farm.rules->care.firstMood;
    int which = 0;
    for (int* stat : {&hand.strength, &hand.agility, &hand.intellect})
        *stat = least + static_cast<int>(farm.luckOf(--which, qChecksum(id.toUtf8())) * (most - least + 1));
    return hand;
}

void letGoOf(Farm& farm, Hand& hand)
{
    const auto isTheirs = [&hand](const Schedule& schedule) {
        return schedule.party.team.contains(hand.id) || schedule.party.escort == hand.id;
    };
    const Project* project = farm.projectOf(hand.id);
    if (std::erase_if(farm.schedules, isTheirs) > 0 || project != nullptr)
        farm.note("book",
                  Text::tr("%1 has left for good, so their projects and schedules are called off.").arg(hand.name));
    if (project != nullptr)
        endProject(farm, project->id);
    leaveBelongings(farm, hand, hand.bag);
}

void takeMedicine(Farm& farm, Creature& creature, Stock& from)
{
    add(from, "medicine", -1);
    book(farm, "medicine", -1, "used");
    creature.sickDays = creature.hurtDays = 0;
    shift(creature.health, farm.rules->work.ailingHealth);
}

} // namespace

void enrol(Farm& farm, const QList<Friend>& friends)
{
    for (const Friend& pal : friends) {
        if (withId(farm.hands, pal.id) == nullptr && !pal.dismissed)
            farm.hands.push_back(newHand(farm, pal.id));
    }
    for (Hand& hand : farm.hands) {
        const Friend* pal = withId(friends, hand.id);
        hand.deleted = pal == nullptr;
        hand.away = pal == nullptr || pal->dismissed;
        if (pal != nullptr)
            hand.name = pal->name;
    }
    releaseDeleted(farm);
}

void releaseDeleted(Farm& farm)
{
    const auto leaves = [&farm](const Hand& hand) { return hand.deleted && farm.tripOf(hand.id) == nullptr; };
    for (Hand& hand : farm.hands) {
        if (leaves(hand))
            letGoOf(farm, hand);
    }
    std::erase_if(farm.hands, leaves);
    if (const Hand* active = withId(farm.hands, farm.active); active == nullptr || active->away) {
        const auto next = std::ranges::min_element(
            farm.hands, {}, [&farm](const Hand& hand) { return std::pair(hand.away, hand.id != farm.successor); });
        farm.active = next == farm.hands.end() || next->away ? QString() : next->id;
        farm.mount.clear();
    }
    if (farm.successor == farm.active || withId(farm.hands, farm.successor) == nullptr)
        farm.successor.clear();
    for (Animal& animal : farm.animals) {
        if (animal.isOwned() && withId(farm.hands, animal.owner) == nullptr)
            animal.owner = farm.active;
    }
}

Hand& choreHand(Farm& farm)
{
    Hand* hand = withId(farm.hands, farm.active);
    if (hand == nullptr)
        refuse(Text::tr("Chores need a friend. Invite one in the yard."));
    const auto canStandIn = [&farm](const Hand& other) { return isFit(farm, other, Task::Chore); };
    if (Hand* second = withId(farm.hands, farm.successor);
        second != nullptr && !canStandIn(*hand) && canStandIn(*second))
        return *second;
    for (const Warning& warning : warningsOf(farm, *hand, Task::Chore)) {
        if (warning.stops)
            refuse(std::ranges::any_of(farm.hands, canStandIn)
                       ? Text::tr("%1 Another friend can be made active.").arg(warning.text)
                       : warning.text);
    }
    return *hand;
}

void spendChore(Farm& farm, Hand& hand, const QString& seenAt)
{
    const WorkRules& work = farm.rules->work;
    const int saved = !farm.mount.isEmpty() && hand.id == farm.active ? 1 : 0;
    shift(hand.energy, saved - (work.choreEnergy / (hand.uses("gloves") ? 2 : 1) + (hand.mood < work.lowMood ? 1 : 0)));
    shift(hand.hunger, 1);
    shift(hand.thirst, 1);
    hand.seenAt = seenAt;
}

int levelOf(const Farm& farm, const Hand& hand)
{
    return static_cast<int>(std::ranges::count_if(farm.rules->work.levels, [&hand](int xp) { return hand.xp >= xp; }));
}

void gainXp(Farm& farm, Hand& hand)
{
    const WorkRules& work = farm.rules->work;
    shift(hand.xp, work.choreXp + work.choreXp * hand.intellect / work.mostStat, work.levels.last());
}

void toil(Farm& farm, Hand& hand)
{
    const WorkRules& work = farm.rules->work;
    shift(hand.energy, -work.hourEnergy + (hand.strength >= work.sturdyStrength ? 1 : 0));
    shift(hand.hunger, work.hourHunger);
    shift(hand.thirst, work.hourThirst);
    if (hand.hunger >= work.needWarns)
        shift(hand.mood, -work.hourMood, farm.rules->care.mostMood);
    if (hand.sickDays == 0 && !hand.uses("hat") && farm.isWet() && farm.chance(work.coldChance))
        ail(farm, hand, &Creature::sickDays, Text::tr("%1 has caught a cold in the wet."));
    if (hand.hurtDays == 0 && hand.energy < work.energyWarns && farm.chance(work.strainChance))
        ail(farm, hand, &Creature::hurtDays, Text::tr("%1 went on while tired, and has a sprain."));
}

void ail(Farm& farm, Creature& creature, int Creature::*days, const QString& words)
{
    const WorkRules& work = farm.rules->work;
    creature.*days = work.ailingDays;
    // An ailment alone is never fatal.
    creature.health = std::max(creature.health - work.ailingHealth, std::min(creature.health, work.ailingHealth));
    farm.note("medicine", words.arg(creature.name));
    if (Hand* hand = withId(farm.hands, creature.id); hand != nullptr && hand->bag.contains("medicine")) {
        takeMedicine(farm, *hand, hand->bag);
        farm.note("medicine", Text::tr("%1 takes medicine, and is well.").arg(hand->name));
    }
}

QStringList demandFitForWork(const Farm& farm, const Hand& hand)
{
    QStringList warnings = demand(warningsOf(farm, hand, Task::Job));
    if (!farm.store.contains("meal") && !hand.bag.contains("meal"))
        warnings.append(Text::tr("The store has no meals, and a very hungry friend stops working."));
    return warnings;
}

void eatMeal(Farm& farm, Hand& hand, Stock& from)
{
    add(from, "meal", -1);
    book(farm, "meal", -1, "eaten");
    shift(hand.hunger, -farm.rules->work.mealHunger);
}

void refresh(Farm& farm, Hand& hand)
{
    const WorkRules& work = farm.rules->work;
    if (hand.thirst + work.hourThirst >= work.needWarns)
        drinkAtWell(farm, hand);
    Stock& from = hand.bag.contains("meal") || !isAtHand(farm, hand) ? hand.bag : farm.store;
    if (hand.hunger + work.hourHunger >= work.needWarns && from.contains("meal"))
        eatMeal(farm, hand, from);
}

void sleep(Farm& farm, Hand& hand)
{
    const WorkRules& work = farm.rules->work;
    const int share = isAtHand(farm, hand) ? 1 : 2;
    shift(hand.energy, work.nightEnergy / share);
    shift(hand.hunger, -work.nightHunger / share);
    shift(hand.thirst, -work.nightThirst / share);
    shift(hand.mood, work.nightMood / share, farm.rules->care.mostMood);
    shift(hand.health, farm.rules->care.healingPerDay);
    shift(hand.sickDays, -1);
    shift(hand.hurtDays, -1);
    hand.seenAt.clear();
}

Outcome activate(Farm& farm, Hand& hand)
{
    if (std::exchange(farm.active, hand.id) != hand.id)
        farm.mount.clear();
    return Text::tr("%1 does your chores.").arg(hand.name);
}

Outcome nameSuccessor(Farm& farm, const Hand& hand)
{
    if (hand.id == farm.active)
        refuse(Text::tr("%1 is the active friend. Name another.").arg(hand.name));
    farm.successor = hand.id;
    return Text::tr("%1 steps in when the active friend is out or worn out, and takes over if they leave.")
        .arg(hand.name);
}

Outcome takeProfession(Farm& farm, Hand& hand, Profession profession)
{
    if (hand.profession != Profession::None)
        refuse(Text::tr("%1 has a profession already.").arg(hand.name));
    if (levelOf(farm, hand) < farm.rules->work.professionLevel)
        refuse(Text::tr("A profession takes level %1. Petting and harvesting give experience.")
                   .arg(farm.rules->work.professionLevel));
    hand.profession = profession;
    return {QString("%1: %2. %3").arg(hand.name, labelOf(profession), noteOn(profession)),
            {Text::tr("This cannot be undone.")}};
}

Outcome eat(Farm& farm, Hand& hand)
{
    if (hand.hunger == 0)
        refuse(Text::tr("%1 is not hungry.").arg(hand.name));
    if (!hand.bag.contains("meal")) {
        demandAtHand(farm, hand);
        takeOut(farm, "meal", 1);
        add(hand.bag, "meal", 1);
    }
    eatMeal(farm, hand, hand.bag);
    return Text::tr("%1 has a meal.").arg(hand.name);
}

Outcome drink(Farm& farm, Hand& hand)
{
    demandAtHand(farm, hand);
    if (hand.thirst == 0)
        refuse(Text::tr("%1 is not thirsty.").arg(hand.name));
    drinkAtWell(farm, hand);
    hand.seenAt = "well";
    return {Text::tr("%1 drinks at the well.").arg(hand.name),
            farm.murkyDays > 0 ? QStringList{Text::tr("The well is murky.")} : QStringList()};
}

Outcome cure(Farm& farm, Creature& creature)
{
    if (creature.sickDays == 0 && creature.hurtDays == 0)
        refuse(Text::tr("%1 needs no medicine.").arg(creature.name));
    Hand* hand = withId(farm.hands, creature.id);
    if (hand != nullptr && hand->bag.contains("medicine")) {
        takeMedicine(farm, creature, hand->bag);
    } else {
        demandAtHand(farm, creature);
        takeOut(farm, "medicine", 1);
        Stock dose{{"medicine", 1}};
        takeMedicine(farm, creature, dose);
    }
    return Text::tr("%1 takes medicine, and is well.").arg(creature.name);
}

} // namespace petyard::farm
