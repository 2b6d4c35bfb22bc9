#include "farm/Actions.h"

#include "farm/Crew.h"
#include "farm/Jobs.h"
#include "farm/Kit.h"
#include "farm/Naming.h"
#include "farm/trade/Soundness.h"

namespace petyard::farm {
namespace {

Outcome moveGoods(Farm& farm, const QString& who, const QString& good, const std::optional<Number>& count,
                  Outcome (*rule)(Farm&, Hand&, const Item&, int))
{
    Hand& hand = handCalled(farm, who);
    const int pieces = count.value_or(1).within(1, mostAtOnce);
    return rule(farm, hand, itemCalled(*farm.rules, good), pieces);
}

} // namespace

Outcome orderActivate(Farm& farm, const QString& hand)
{
    return activate(farm, handCalled(farm, hand));
}

Outcome orderSuccessor(Farm& farm, const QString& hand)
{
    return nameSuccessor(farm, handCalled(farm, hand));
}

Outcome orderJob(Farm& farm, const QString& hand, const Choice<Job>& job, const std::optional<Number>& coins)
{
    Hand& worker = handCalled(farm, hand);
    Outcome outcome = assign(farm, worker, job.get());
    if (coins && job.get() != Job::Groom)
        refuse(Text::tr("Only the groom and the steward have a cap."));
    if (coins) {
        farm.groomCoins = {coins->within(0, mostCoinsTraded)};
        outcome.terms.append(Text::tr("When the store runs out of feed, the groom buys it, for up to %1 coins in all.")
                                 .arg(farm.groomCoins.allowed));
    }
    return outcome;
}

Outcome orderProfession(Farm& farm, const QString& hand, const Choice<Profession>& profession)
{
    Hand& worker = handCalled(farm, hand);
    return takeProfession(farm, worker, profession.get());
}

Outcome orderEat(Farm& farm, const QString& hand)
{
    return eat(farm, handCalled(farm, hand));
}

Outcome orderDrink(Farm& farm, const QString& hand)
{
    return drink(farm, handCalled(farm, hand));
}

Outcome orderCure(Farm& farm, const QString& who)
{
    return cure(farm, creatureCalled(farm, who));
}

Outcome orderPack(Farm& farm, const QString& hand, const QString& good, const std::optional<Number>& count)
{
    return moveGoods(farm, hand, good, count, pack);
}

Outcome orderUnpack(Farm& farm, const QString& hand, const QString& good, const std::optional<Number>& count)
{
    return moveGoods(farm, hand, good, count, unpack);
}

Outcome orderEquip(Farm& farm, const QString& who, const QString& gear)
{
    Creature& wearer = creatureCalled(farm, who);
    return equip(farm, wearer, itemCalled(*farm.rules, gear));
}

Outcome orderUnequip(Farm& farm, const QString& who, const QString& gear)
{
    Creature& wearer = creatureCalled(farm, who);
    return unequip(farm, wearer, itemCalled(*farm.rules, gear));
}

Outcome orderGear(Farm& farm, const QString& who, const QString& gear, const Choice<bool>& isEffect,
                  const Choice<bool>& on)
{
    Creature& wearer = creatureCalled(farm, who);
    const Item item = itemCalled(*farm.rules, gear);
    bool Piece::*const which = isEffect.get() ? &Piece::works : &Piece::shown;
    return switchGear(wearer, item, which, on.get());
}

QList<Action> crewActions()
{
    const Parameter hand = argument("FRIEND");
    const Parameter who = argument("WHO");
    const Parameter gear = argument("GEAR");
    const QList<Parameter> goods{hand, argument("GOOD"), maybe(argument("COUNT"))};
    return {declare<orderActivate>("activate", Text::tr("Choose who does your chores"), {hand}),
            declare<orderSuccessor>("successor", Text::tr("Name who steps in for the active friend"), {hand}),
            declare<orderJob>("job", Text::tr("Give a friend a job: %1").arg(namesOf<Job>().join(", ")),
                              {hand, oneOf(namesOf<Job>(), "JOB"), maybe(option("coins", "N"))}),
            declare<orderProfession>("profession", Text::tr("Choose a friend's profession, for good"),
                                     {hand, oneOf(namesOf<Profession>().mid(1))}),
            declare<orderEat>("eat", Text::tr("Have a meal"), {hand}),
            declare<orderDrink>("drink", Text::tr("Drink at the well"), {hand}),
            declare<orderCure>("cure", Text::tr("Give medicine"), {who}),
            declare<orderPack>("pack", Text::tr("Move goods from the store to a bag"), goods),
            declare<orderUnpack>("unpack", Text::tr("Move them back"), goods),
            declare<orderEquip>("equip", Text::tr("Put on gear from the store"), {who, gear}),
            declare<orderUnequip>("unequip", Text::tr("Take it off"), {who, gear}),
            declare<orderGear>("gear", Text::tr("Switch what gear does, or whether it shows"),
                               {who, gear, oneOf({"effect", "display"}), oneOf({"on", "off"})})};
}

} // namespace petyard::farm
