#include "farm/Actions.h"

#include "farm/Chores.h"
#include "farm/Construction.h"
#include "farm/Crew.h"
#include "farm/Days.h"
#include "farm/Flock.h"
#include "farm/Health.h"
#include "farm/Labels.h"
#include "farm/Meadow.h"
#include "farm/Naming.h"
#include "farm/Stall.h"
#include "farm/trade/Outbox.h"

namespace petyard::farm {
namespace {

constexpr int longestSkip = 1000;
constexpr int mostNotesTold = 300;

Outcome choreFor(Farm& farm, const QString& who, Outcome (*work)(Farm&, Hand&, Animal&))
{
    Animal& animal = animalCalled(farm, who);
    return asChore(farm, animal.id, [&](Hand& hand) { return work(farm, hand, animal); });
}

Outcome choreAt(Farm& farm, const std::optional<Number>& wanted, int otherwise, Outcome (*work)(Farm&, Hand&, int))
{
    const int patch = wanted ? wanted->within(0, static_cast<int>(farm.grass.size()) - 1) : otherwise;
    return asChore(farm, QString("grass-%1").arg(patch), [&](Hand& hand) { return work(farm, hand, patch); });
}

} // namespace

Outcome orderOpen(Farm& farm)
{
    if (farm.marks.contains("open"))
        refuse(Text::tr("The farm is open already."));
    return Text::tr("The farm is open, with %1 coins in the purse.").arg(farm.coins);
}

Outcome orderRestart(Farm& farm)
{
    if (farm.isInMarket())
        refuse(Text::tr("Leave the market first."));
    const Farm old = farm;
    farm = newFarm(*old.rules, static_cast<quint32>(std::ldexp(old.luckOf(old.day, old.seed), 32)));
    farm.marks = {"open"};
    farm.trading.former = old.trading.former;
    // So that no new note is taken for an old one.
    farm.lastNote = old.lastNote;
    Outcome outcome(Text::tr("The farm starts over, with %1 coins in the purse.").arg(farm.coins),
                    {Text::tr("Its animals, buildings and coins are gone. The old farm is kept in a backup, and "
                              "friends keep what it gave them.")});
    outcome.replacesFarm = true;
    return outcome;
}

Outcome orderSkipGuide(Farm& /*farm*/)
{
    return Text::tr("The guide is put away.");
}

Outcome orderWait(Farm& farm, const Number& minutes)
{
    if (farm.isNight())
        refuse(Text::tr("It is night. End the day."));
    const int left = passMinutes(farm, minutes.within(1, 24 * hour)).value_or(0);
    Outcome outcome = Text::tr("It is %1.").arg(clockOf(farm.minute));
    if (left > 0 && !farm.isNight())
        outcome.rest = [left](Farm& later) { return orderWait(later, left); };
    return outcome;
}

Outcome orderEndDay(Farm& farm, const std::optional<Number>& days)
{
    const int count = days.value_or(1).within(1, longestSkip);
    const int deaths = farm.ledger.value("animals").value("died");
    // The farm keeps only two days' notes.
    QList<Note> notes;
    if (farm.pausesForMarket && count > 1) {
        Farm trial = farm;
        trial.pausesForMarket = false;
        orderEndDay(trial, count);
    }
    const int number = nextNumber(farm);
    int left = count;
    for (int day = 0; left > 0 && !(farm.pausesForMarket && nextNumber(farm) != number); ++day) {
        const int lastNote = farm.lastNote;
        left -= endDay(farm) ? 1 : 0;
        notes += farm.notesAfter(lastNote);
        // The warnings would go by unread.
        if (count > 1 && farm.ledger.value("animals").value("died") != deaths)
            refuse(Text::tr("An animal would die of neglect within %1, so no time has passed.").arg(daysOf(day + 1)));
    }
    Outcome outcome = QString("%1 · %2").arg(dateOf(farm, farm.day), labelOf(farm.sky()));
    outcome.notes = notes.last(std::min<qsizetype>(notes.size(), mostNotesTold));
    if (left > 0)
        outcome.rest = [left](Farm& later) { return orderEndDay(later, left); };
    return outcome;
}

Outcome orderPet(Farm& farm, const QString& animal)
{
    return choreFor(farm, animal, pet);
}

Outcome orderHarvest(Farm& farm, const QString& animal)
{
    return choreFor(farm, animal, harvest);
}

Outcome orderNurse(Farm& farm, const QString& animal)
{
    return choreFor(farm, animal, nurse);
}

Outcome orderTreat(Farm& farm, const QString& animal, const std::optional<QString>& good)
{
    Animal& eater = animalCalled(farm, animal);
    return asChore(farm, eater.id,
                   [&](Hand&) { return giveTreat(farm, eater, good ? itemCalled(*farm.rules, *good).good : nullptr); });
}

Outcome orderClearWell(Farm& farm)
{
    return asChore(farm, "well", [&farm](Hand&) { return clearWell(farm); });
}

Outcome orderGather(Farm& farm, const std::optional<Number>& patch)
{
    return choreAt(farm, patch, farm.finds.value(0, -1), gather);
}

Outcome orderFill(Farm& farm, const Choice<QString>& vessel)
{
    const QString what = vessel.get();
    return asChore(farm, what,
                   [&](Hand&) { return what == u"bowl" ? fillBowl(farm) : fillTrough(farm, *fromName<Spot>(what)); });
}

Outcome orderDoor(Farm& farm, const Choice<Spot>& house, const Choice<bool>& open)
{
    const bool isOpen = open.get();
    return setDoor(farm, house.get(), isOpen);
}

Outcome orderScythe(Farm& farm, const std::optional<Number>& patch)
{
    return choreAt(farm, patch, fullestPatch(farm), scythe);
}

Outcome orderSow(Farm& farm)
{
    return sow(farm, choreHand(farm));
}

Outcome orderBuy(Farm& farm, const QString& thing, const std::optional<Number>& count, const QString& name)
{
    const QString id = thing.trimmed().toLower();
    const int pieces = count.value_or(1).within(1, mostAtOnce);
    const Kind* kind = withId(farm.rules->kinds, id);
    const Building* building = withId(farm.rules->buildings, id);
    if (kind == nullptr && building == nullptr)
        return buyGoods(farm, itemCalled(*farm.rules, id), pieces);
    if (pieces > 1)
        refuse(Text::tr("Those are bought one at a time."));
    return kind != nullptr ? buyAnimal(farm, *kind, name) : build(farm, *building);
}

Outcome orderSell(Farm& farm, const QStringList& wishes)
{
    return sellGoods(farm, chosenFromStore(farm, wishes));
}

Outcome orderSellAnimal(Farm& farm, const QString& animal)
{
    return sellAnimal(farm, animalCalled(farm, animal));
}

Outcome orderIncubate(Farm& farm, const QString& egg)
{
    return incubate(farm, itemCalled(*farm.rules, egg));
}

Outcome orderChoose(Farm& farm, const Choice<QString>& kind, const QString& name)
{
    return choosePet(farm, *withId(farm.rules->kinds, kind.get()), name);
}

Outcome orderAdopt(Farm& farm, const QString& wanderer)
{
    return adopt(farm, strangerCalled(farm, wanderer, Spot::Wandering));
}

Outcome orderName(Farm& farm, const QString& animal, const QString& name)
{
    Animal& named = animalCalled(farm, animal);
    if (visibleLine(name).isEmpty())
        refuse(Text::tr("A name cannot be empty."));
    const QString before = std::exchange(named.name, nameFrom(farm, name));
    return Text::tr("%1 is now called %2.").arg(before, named.name);
}

Outcome orderOwner(Farm& farm, const QString& animal, const QString& hand)
{
    Animal& owned = animalCalled(farm, animal);
    owned.owner = handCalled(farm, hand).id;
    return Text::tr("%1 belongs to %2.").arg(owned.name, farm.nameWithId(owned.owner));
}

QList<Action> careActions()
{
    const Parameter animal = argument("ANIMAL");
    const Parameter patch = maybe(argument("PATCH"));
    const Parameter name = maybe(option("name", "NAME"));
    return {
        declare<orderOpen>("open", Text::tr("Open the farm; it is off until then"), {maybe(option("seed", "N"))},
                           Action::Needs::FarmOrNew),
        declare<orderRestart>("restart", Text::tr("Start the farm over, and keep the old one in a backup")),
        declare<orderSkipGuide>("skip-guide", Text::tr("Do without the guided first day")),
        declare<orderWait>("wait", Text::tr("Let farm time pass, until nightfall at most"), {argument("MINUTES")}),
        declare<orderEndDay>("end-day", Text::tr("Skip to the next morning"), {maybe(argument("DAYS"))}),
        declare<orderPet>("pet", Text::tr("Pet an animal"), {animal}),
        declare<orderHarvest>("harvest", Text::tr("Collect its egg, milk or wool"), {animal}),
        declare<orderNurse>("nurse", Text::tr("Nurse an animal that is ill or hurt"), {animal}),
        declare<orderTreat>("treat", Text::tr("Give an animal something of its own diet"),
                            {animal, maybe(argument("GOOD"))}),
        declare<orderClearWell>("clear-well", Text::tr("Make murky water safe")),
        declare<orderGather>("gather", Text::tr("Pick up a truffle"), {patch}),
        declare<orderFill>("fill", Text::tr("Put hay in a trough, or water in the bowl"),
                           {oneOf({"coop", "barn", "bowl"})}),
        declare<orderDoor>("door", Text::tr("Let the animals out, or keep them in"),
                           {oneOf({"coop", "barn"}), oneOf({"open", "shut"})}),
        declare<orderScythe>("scythe", Text::tr("Cut a patch of grass for hay"), {patch}),
        declare<orderSow>("sow", Text::tr("Sow a patch of grass")),
        declare<orderBuy>("buy", Text::tr("Buy an animal, supplies or gear"),
                          {argument("THING"), maybe(argument("COUNT")), name}),
        declare<orderSell>("sell", Text::tr("Sell goods at the stall, or all produce"),
                           {maybe(oneOrMore("GOOD[=COUNT]"))}),
        declare<orderSellAnimal>("sell-animal", Text::tr("Find an animal a new home"), {animal}),
        declare<orderIncubate>("incubate", Text::tr("Put an egg in the incubator"), {argument("EGG")}),
        declare<orderChoose>("choose", Text::tr("Take in the farm's one cat or dog"), {oneOf({"cat", "dog"}), name}),
        declare<orderAdopt>("adopt", Text::tr("Give a wanderer a home"), {argument("WANDERER")}),
        declare<orderName>("name", Text::tr("Rename an animal"), {animal, argument("NAME")}),
        declare<orderOwner>("owner", Text::tr("Say whose profession counts for its produce"),
                            {animal, argument("FRIEND")})};
}

} // namespace petyard::farm
