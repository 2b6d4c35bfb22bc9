#include "farm/Actions.h"

#include "farm/Dispatch.h"
#include "farm/Fitness.h"
#include "farm/Horses.h"
#include "farm/Naming.h"
#include "farm/Projects.h"
#include "farm/Stall.h"
#include "farm/Travel.h"

namespace petyard::farm {
namespace {

constexpr int mostSpareFeed = 20;

int numberOption(const Order& order, const QString& option, int otherwise, int least, int most)
{
    return order.has(option) ? numberFrom(order.text(option), least, most) : otherwise;
}

int spareFeedFrom(const Farm& farm, const Order& order)
{
    return numberOption(order, "spare", farm.rules->travel.spareFeed, 0, mostSpareFeed);
}

QStringList teamFrom(Farm& farm, const Order& order)
{
    const QString team = order.text("team");
    // A name may have a comma of its own.
    const bool isOneName =
        std::ranges::any_of(farm.hands, [&team](const Hand& hand) { return sameWords(hand.name, team); });
    QStringList ids;
    for (const QString& word : isOneName ? QStringList{team} : team.split(',', Qt::SkipEmptyParts))
        ids.append(handCalled(farm, word).id);
    return ids;
}

template <typename List>
auto& numbered(List& list, const QString& word, const QString& whenNone)
{
    auto* found = withId(list, word.trimmed().toLower());
    if (found == nullptr)
        refuse(whenNone.arg(shortened(singleLine(word), 40)));
    return *found;
}

Trip& tripFrom(Farm& farm, const Order& order)
{
    return numbered(farm.trips, order.words[0],
                    Text::tr("There is no trip \"%1\". \"petyard farm roads\" lists them."));
}

Outcome orderFetch(Farm& farm, const Order& order)
{
    QStringList horses;
    for (const QString& word : order.words)
        horses.append(strangerCalled(farm, word, Spot::Supplier).id);
    const QStringList team = teamFrom(farm, order);
    return fetch(farm, team, horses, spareFeedFrom(farm, order));
}

Outcome orderTend(Farm& farm, const Order& order)
{
    Animal& horse = horseCalled(farm, order.words[0]);
    return asChore(farm, horse.id, [&](Hand&) { return tend(farm, horse); });
}

Outcome orderTrain(Farm& farm, const Order& order)
{
    Animal& horse = horseCalled(farm, order.words[0]);
    if (order.words.size() > 1)
        return train(farm, horse, handCalled(farm, order.words[1]));
    demandHusbandry(farm);
    const auto merit = [&farm](const Hand& hand) {
        return std::pair(hand.knowsHorses && !hand.away, isFit(farm, hand, Task::Job));
    };
    return train(farm, horse, *std::ranges::max_element(farm.hands, {}, merit));
}

Outcome orderBreed(Farm& farm, const Order& order)
{
    Animal& first = horseCalled(farm, order.words[0]);
    return breed(farm, first, horseCalled(farm, order.words[1]), order.text("name"));
}

Outcome orderTrip(Farm& farm, const Order& order)
{
    Party party{.destination = enumFrom<Stop>(order.words[0], farm.rules->travel.pays.keys())};
    party.team = teamFrom(farm, order);
    party.cart = order.has("cart") ? bestCart(farm) : QString();
    if (order.has("horse")) {
        party.horse = horseCalled(farm, order.text("horse")).id;
        demandHusbandry(farm);
    }
    return startSchedule(farm, {.party = party,
                                .terms = termsFor(farm, party),
                                .goods = order.text("cargo").split(',', Qt::SkipEmptyParts),
                                .spareFeed = spareFeedFrom(farm, order),
                                .roundsLeft = numberOption(order, "rounds", 1, 1, farm.rules->travel.mostRounds),
                                .everyDays = numberOption(order, "every", 1, 1, farm.rules->calendar.seasonDays)});
}

Outcome orderRepair(Farm& farm, const Order& order)
{
    if (farm.carts.empty())
        refuse(Text::tr("The farm has no cart."));
    const auto need = [&farm](const Cart& cart) { return std::pair(farm.tripOf(cart.id) == nullptr, cart.wear); };
    return repair(farm, order.words.isEmpty()
                            ? *std::ranges::max_element(farm.carts, {}, need)
                            : numbered(farm.carts, order.words[0], Text::tr("There is no cart \"%1\".")));
}

Outcome orderCancel(Farm& farm, const Order& order)
{
    const QString id = order.words[0].trimmed().toLower();
    if (std::erase_if(farm.schedules, [&id](const Schedule& schedule) { return schedule.id == id; }) > 0)
        return Text::tr("No more rounds go out. One that is under way goes on.");
    numbered(farm.projects, id, Text::tr("There is no project or schedule \"%1\"."));
    endProject(farm, id);
    return {Text::tr("It is called off, and its uneaten feed goes back."),
            {Text::tr("The fee and the days so far are lost.")}};
}

} // namespace

QList<Action> horseActions()
{
    using O = const Order&;
    return {{"learn FRIEND", Text::tr("Have a friend learn husbandry"),
             [](Farm& farm, O order) { return learn(farm, handCalled(farm, order.words[0])); }},
            {"demolish paddock|stable", Text::tr("Take a home for horses down"),
             [](Farm& farm, O order) {
                 return demolish(farm, enumFrom<Spot>(order.words[0], {"paddock", "stable"}));
             }},
            {"fetch HORSE... --team FRIENDS [--spare N]", Text::tr("Buy horses from the supplier, and walk them home"),
             orderFetch},
            {"tend HORSE", Text::tr("Feed and water a horse"), orderTend},
            {"train HORSE [FRIEND]", Text::tr("Train a horse for the road"), orderTrain},
            {"rest HORSE", Text::tr("Give a tired horse its day of rest"),
             [](Farm& farm, O order) { return rest(farm, horseCalled(farm, order.words[0])); }},
            {"breed MARE STALLION [--name NAME]", Text::tr("Raise a foal"), orderBreed},
            {"trip market|waystation|outpost --team FRIENDS [--cart] [--horse HORSE] [--cargo GOODS] [--spare N] "
             "[--rounds N] [--every DAYS]",
             Text::tr("Take produce to sell, once or on a schedule"), orderTrip},
            {"recall TRIP", Text::tr("Turn a team back"),
             [](Farm& farm, O order) { return recall(farm, tripFrom(farm, order)); }},
            {"relieve TRIP", Text::tr("Send feed and meals after a team"),
             [](Farm& farm, O order) { return relieve(farm, tripFrom(farm, order)); }},
            {"repair [CART]", Text::tr("Repair a cart"), orderRepair},
            {"cancel ID", Text::tr("Call off a project or a schedule"), orderCancel}};
}

} // namespace petyard::farm
