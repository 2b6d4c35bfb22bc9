#include "farm/Actions.h"

#include "farm/Chores.h"
#include "farm/Crew.h"
#include "farm/Days.h"
#include "farm/Flock.h"
#include "farm/Labels.h"
#include "farm/Meadow.h"
#include "farm/Naming.h"
#include "farm/Stall.h"
#include "farm/Views.h"

namespace petyard::farm {
namespace {

constexpr int longestSkip = 1000;
constexpr int mostNotesTold = 300;

Spot houseFrom(const QString& word)
{
    return enumFrom<Spot>(word, {"coop", "barn"});
}

int patchFrom(const Farm& farm, const Order& order, int otherwise)
{
    return order.words.isEmpty() ? otherwise : numberFrom(order.words[0], 0, static_cast<int>(farm.grass.size()) - 1);
}

Outcome orderOpen(Farm& farm, const Order& /*order*/)
{
    if (farm.marks.contains("open"))
        refuse(Text::tr("The farm is open already."));
    return Text::tr("The farm is open, with %1 coins in the purse.").arg(farm.coins);
}

Outcome orderWait(Farm& farm, const Order& order)
{
    if (farm.minute >= farm.rules->calendar.dusk)
        refuse(Text::tr("It is night. End the day."));
    passMinutes(farm, numberFrom(order.words[0], 1, 24 * hour));
    return Text::tr("It is %1.").arg(clockOf(farm.minute));
}

Outcome orderEndDay(Farm& farm, const Order& order)
{
    const int days = order.words.isEmpty() ? 1 : numberFrom(order.words[0], 1, longestSkip);
    const int deaths = farm.ledger.value("animals").value("died");
    // The farm keeps only two days' notes.
    QJsonArray notes;
    for (int day = 0; day < days; ++day) {
        const int lastNote = farm.lastNote;
        endDay(farm);
        const QJsonArray fresh = notesAfter(farm, lastNote);
        std::copy(fresh.begin(), fresh.end(), std::back_inserter(notes));
        while (notes.size() > mostNotesTold)
            notes.removeFirst();
        // The warnings would go by unread.
        if (days > 1 && farm.ledger.value("animals").value("died") != deaths)
            refuse(Text::tr("An animal would die of neglect within %1, so no time has passed.").arg(daysOf(day + 1)));
    }
    return {QString("%1 · %2").arg(dateOf(farm, farm.day), labelOf(farm.sky())), {}, {{"notes", notes}}};
}

template <Outcome (*Work)(Farm&, Hand&, Animal&)>
Outcome orderForAnimal(Farm& farm, const Order& order)
{
    Animal& animal = animalCalled(farm, order.words[0]);
    return asChore(farm, animal.id, [&](Hand& hand) { return Work(farm, hand, animal); });
}

Outcome orderAtPatch(Farm& farm, int patch, Outcome (*work)(Farm&, Hand&, int))
{
    return asChore(farm, QString("grass-%1").arg(patch), [&](Hand& hand) { return work(farm, hand, patch); });
}

Outcome orderFill(Farm& farm, const Order& order)
{
    const QString what = choiceFrom(order.words[0], {"coop", "barn", "bowl"});
    farm.mark(what);
    return asChore(farm, what,
                   [&](Hand&) { return what == u"bowl" ? fillBowl(farm) : fillTrough(farm, houseFrom(what)); });
}

Outcome orderDoor(Farm& farm, const Order& order)
{
    return setDoor(farm, houseFrom(order.words[0]), choiceFrom(order.words[1], {"open", "shut"}) == u"open");
}

Outcome orderBuy(Farm& farm, const Order& order)
{
    const QString id = order.words[0].trimmed().toLower();
    const int count = numberFrom(order.words.value(1, "1"), 1, mostAtOnce);
    const Kind* kind = withId(farm.rules->kinds, id);
    const Building* building = withId(farm.rules->buildings, id);
    if (kind == nullptr && building == nullptr)
        return buyGoods(farm, itemCalled(*farm.rules, id), count);
    if (count > 1)
        refuse(Text::tr("Those are bought one at a time."));
    return kind != nullptr ? buyAnimal(farm, *kind, order.text("name")) : build(farm, *building);
}

Outcome orderBuild(Farm& farm, const Order& order)
{
    QStringList ids;
    for (const Building& building : farm.rules->buildings)
        ids.append(building.id);
    return build(farm, *withId(farm.rules->buildings, choiceFrom(order.words[0], ids)));
}

Outcome orderChoose(Farm& farm, const Order& order)
{
    return choosePet(farm, *withId(farm.rules->kinds, choiceFrom(order.words[0], {"cat", "dog"})), order.text("name"));
}

Outcome orderName(Farm& farm, const Order& order)
{
    Animal& animal = animalCalled(farm, order.words[0]);
    if (visibleLine(order.words[1]).isEmpty())
        refuse(Text::tr("A name cannot be empty."));
    const QString before = std::exchange(animal.name, nameFrom(farm, order.words[1]));
    return Text::tr("%1 is now called %2.").arg(before, animal.name);
}

Outcome orderOwner(Farm& farm, const Order& order)
{
    Animal& animal = animalCalled(farm, order.words[0]);
    animal.owner = handCalled(farm, order.words[1]).id;
    return Text::tr("%1 belongs to %2.").arg(animal.name, farm.nameWithId(animal.owner));
}

} // namespace

QList<Action> careActions()
{
    using O = const Order&;
    return {
        {"open [--seed N]", Text::tr("Open the farm; it is off until then"), orderOpen},
        {"skip-guide", Text::tr("Do without the guided first day"),
         [](Farm&, O) { return Text::tr("The guide is put away."); }},
        {"wait MINUTES", Text::tr("Let farm time pass, until nightfall at most"), orderWait},
        {"end-day [DAYS]", Text::tr("Skip to the next morning"), orderEndDay},
        {"pet ANIMAL", Text::tr("Pet an animal"), orderForAnimal<pet>},
        {"harvest ANIMAL", Text::tr("Collect its egg, milk or wool"), orderForAnimal<harvest>},
        {"gather [PATCH]", Text::tr("Pick up a truffle"),
         [](Farm& farm, O order) {
             return orderAtPatch(farm, patchFrom(farm, order, farm.finds.value(0, -1)), gather);
         }},
        {"fill coop|barn|bowl", Text::tr("Put hay in a trough, or water in the bowl"), orderFill},
        {"door coop|barn open|shut", Text::tr("Let the animals out, or keep them in"), orderDoor},
        {"scythe [PATCH]", Text::tr("Cut a patch of grass for hay"),
         [](Farm& farm, O order) { return orderAtPatch(farm, patchFrom(farm, order, fullestPatch(farm)), scythe); }},
        {"sow", Text::tr("Sow a patch of grass"), [](Farm& farm, O) { return sow(farm, choreHand(farm)); }},
        {"buy THING [COUNT] [--name NAME]", Text::tr("Buy an animal, supplies or gear"), orderBuy},
        {"sell [GOOD[=COUNT]...]", Text::tr("Sell goods at the stall, or all produce"),
         [](Farm& farm, O order) { return sellGoods(farm, chosenFromStore(farm, order.words)); }},
        {"sell-animal ANIMAL", Text::tr("Find an animal a new home"),
         [](Farm& farm, O order) { return sellAnimal(farm, animalCalled(farm, order.words[0])); }},
        {"build THING", Text::tr("Put up a building or a machine, or build a cart"), orderBuild},
        {"incubate EGG", Text::tr("Put an egg in the incubator"),
         [](Farm& farm, O order) { return incubate(farm, itemCalled(*farm.rules, order.words[0])); }},
        {"choose cat|dog [--name NAME]", Text::tr("Take in the farm's one cat or dog"), orderChoose},
        {"adopt WANDERER", Text::tr("Give a wanderer a home"),
         [](Farm& farm, O order) { return adopt(farm, strangerCalled(farm, order.words[0], Spot::Wandering)); }},
        {"name ANIMAL NAME", Text::tr("Rename an animal"), orderName},
        {"owner ANIMAL FRIEND", Text::tr("Say whose profession counts for its produce"), orderOwner}};
}

} // namespace petyard::farm
