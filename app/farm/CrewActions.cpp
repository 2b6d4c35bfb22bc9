#include "farm/Actions.h"

#include "farm/Crew.h"
#include "farm/Jobs.h"
#include "farm/Kit.h"
#include "farm/Naming.h"

namespace petyard::farm {
namespace {

template <Outcome (*Rule)(Farm&, Hand&)>
Outcome orderForHand(Farm& farm, const Order& order)
{
    return Rule(farm, handCalled(farm, order.words[0]));
}

template <Outcome (*Rule)(Farm&, Hand&, const Item&, int)>
Outcome orderForBag(Farm& farm, const Order& order)
{
    Hand& hand = handCalled(farm, order.words[0]);
    return Rule(farm, hand, itemCalled(*farm.rules, order.words[1]),
                numberFrom(order.words.value(2, "1"), 1, mostAtOnce));
}

template <Outcome (*Rule)(Farm&, Creature&, const Item&)>
Outcome orderForGear(Farm& farm, const Order& order)
{
    Creature& creature = creatureCalled(farm, order.words[0]);
    return Rule(farm, creature, itemCalled(*farm.rules, order.words[1]));
}

Outcome orderJob(Farm& farm, const Order& order)
{
    Hand& hand = handCalled(farm, order.words[0]);
    return assign(farm, hand, enumFrom<Job>(order.words[1]));
}

Outcome orderProfession(Farm& farm, const Order& order)
{
    Hand& hand = handCalled(farm, order.words[0]);
    return takeProfession(farm, hand, enumFrom<Profession>(order.words[1], namesOf<Profession>().mid(1)));
}

Outcome orderGearSwitch(Farm& farm, const Order& order)
{
    Creature& creature = creatureCalled(farm, order.words[0]);
    const Item item = itemCalled(*farm.rules, order.words[1]);
    bool Piece::*const which =
        choiceFrom(order.words[2], {"effect", "display"}) == u"effect" ? &Piece::works : &Piece::shown;
    return switchGear(creature, item, which, choiceFrom(order.words[3], {"on", "off"}) == u"on");
}

} // namespace

QList<Action> crewActions()
{
    return {{"activate FRIEND", Text::tr("Choose who does your chores"), orderForHand<activate>},
            {"job FRIEND JOB", Text::tr("Give a friend a job: %1").arg(namesOf<Job>().join(", ")), orderJob},
            {"profession FRIEND coopmaster|shepherd|gatherer", Text::tr("Choose a friend's profession, for good"),
             orderProfession},
            {"eat FRIEND", Text::tr("Have a meal"), orderForHand<eat>},
            {"drink FRIEND", Text::tr("Drink at the well"), orderForHand<drink>},
            {"cure WHO", Text::tr("Give medicine"),
             [](Farm& farm, const Order& order) { return cure(farm, creatureCalled(farm, order.words[0])); }},
            {"pack FRIEND GOOD [COUNT]", Text::tr("Move goods from the store to a bag"), orderForBag<pack>},
            {"unpack FRIEND GOOD [COUNT]", Text::tr("Move them back"), orderForBag<unpack>},
            {"equip WHO GEAR", Text::tr("Put on gear from the store"), orderForGear<equip>},
            {"unequip WHO GEAR", Text::tr("Take it off"), orderForGear<unequip>},
            {"gear WHO GEAR effect|display on|off", Text::tr("Switch what gear does, or whether it shows"),
             orderGearSwitch}};
}

} // namespace petyard::farm
