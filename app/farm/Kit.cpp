#include "farm/Kit.h"

#include "farm/Fitness.h"

namespace petyard::farm {
namespace {

Piece& wornPiece(Creature& creature, const Item& item)
{
    if (!creature.gear.contains(item.key()))
        refuse(Text::tr("%1 is not wearing that: %2.").arg(creature.name, item.name()));
    return creature.gear[item.key()];
}

} // namespace

Outcome pack(Farm& farm, Hand& hand, const Item& item, int count)
{
    demandAtHand(farm, hand);
    const Stock goods = chosenFromStore(farm, {wishFor(item.key(), count)});
    for (const auto& [key, some] : goods.asKeyValueRange()) {
        takeOut(farm, key, some);
        add(hand.bag, key, some);
    }
    if (weightOf(*farm.rules, hand.bag) > bagSpace(farm, hand))
        refuse(Text::tr("The bag of %1 takes a weight of %2 at most.")
                   .arg(hand.name, QString::number(bagSpace(farm, hand))));
    return Text::tr("%1 packs %2.").arg(hand.name, labelOf(*farm.rules, goods));
}

Outcome unpack(Farm& farm, Hand& hand, const Item& item, int count)
{
    demandAtHand(farm, hand);
    const QString goods = labelOf(*farm.rules, item.key(), count);
    if (hand.bag.value(item.key()) < count)
        refuse(Text::tr("The bag of %1 does not hold %2.").arg(hand.name, goods));
    add(hand.bag, item.key(), -count);
    putAway(farm, item.key(), count);
    return Text::tr("%1 unpacks %2.").arg(hand.name, goods);
}

bool suits(const Farm& farm, const Creature& creature, const Good& good)
{
    const Animal* animal = withId(farm.animals, creature.id);
    if (good.id == u"saddle")
        return animal != nullptr && animal->isHorse() && farm.isGrown(*animal);
    return good.sort == Sort::Gear && animal == nullptr;
}

Outcome equip(Farm& farm, Creature& creature, const Item& item)
{
    demandAtHand(farm, creature);
    if (!suits(farm, creature, *item.good))
        refuse(Text::tr("%1 cannot wear that: %2.").arg(creature.name, item.name()));
    if (creature.gear.contains(item.key()))
        refuse(Text::tr("%1 is wearing that already: %2.").arg(creature.name, item.name()));
    takeOut(farm, item.key(), 1);
    creature.gear[item.key()] = {};
    return Text::tr("%1 puts on: %2.").arg(creature.name, item.name());
}

Outcome unequip(Farm& farm, Creature& creature, const Item& item)
{
    demandAtHand(farm, creature);
    wornPiece(creature, item);
    creature.gear.remove(item.key());
    putAway(farm, item.key(), 1);
    return Text::tr("%1 takes off: %2.").arg(creature.name, item.name());
}

Outcome switchGear(Creature& creature, const Item& item, bool Piece::*which, bool on)
{
    Piece& piece = wornPiece(creature, item);
    piece.*which = on;
    return QString("%1: %2, %3")
        .arg(item.name(), piece.works ? Text::tr("in use") : Text::tr("not in use"),
             piece.shown ? Text::tr("shown") : Text::tr("hidden"));
}

void leaveBelongings(Farm& farm, Creature& creature, const Stock& bag)
{
    for (const QString& piece : std::exchange(creature.gear, {}).keys())
        add(farm.store, piece, 1);
    for (const auto& [key, count] : bag.asKeyValueRange())
        add(farm.store, key, count);
}

} // namespace petyard::farm
