#include "farm/Actions.h"

#include "farm/Dispatch.h"
#include "farm/Fitness.h"
#include "farm/Horses.h"
#include "farm/Naming.h"
#include "farm/Projects.h"
#include "farm/Riding.h"
#include "farm/Schedules.h"
#include "farm/Stall.h"
#include "farm/Travel.h"

namespace petyard::farm {
namespace {

constexpr int mostSpareFeed = 20;

int spareFeedFrom(const Farm& farm, const std::optional<Number>& wanted)
{
    return wanted ? wanted->within(0, mostSpareFeed) : farm.rules->travel.spareFeed;
}

Trip& tripCalled(Farm& farm, const QString& id)
{
    return numbered(farm.trips, id, Text::tr("There is no trip \"%1\". \"petyard farm roads\" lists them."));
}

} // namespace

Outcome orderLearn(Farm& farm, const QString& hand, const std::optional<Choice<QString>>& topic)
{
    Hand& student = handCalled(farm, hand);
    return learn(farm, student, fromName<Aim>(topic ? topic->get() : QString()).value_or(Aim::Study));
}

Outcome orderFetch(Farm& farm, const QStringList& horses, const Team& team, const std::optional<Number>& spareFeed)
{
    QStringList wanted;
    for (const QString& horse : horses)
        wanted.append(strangerCalled(farm, horse, Spot::Supplier).id);
    const QStringList walkers = idsOf(farm, team);
    return fetch(farm, walkers, wanted, spareFeedFrom(farm, spareFeed));
}

Outcome orderTend(Farm& farm, const QString& horse)
{
    Animal& tended = horseCalled(farm, horse);
    return asChore(farm, tended.id, [&](Hand&) { return tend(farm, tended); });
}

Outcome orderTrain(Farm& farm, const QString& horse, const std::optional<QString>& trainer, bool forRiding)
{
    const Aim course = forRiding ? Aim::Riding : Aim::Training;
    Animal& pupil = horseCalled(farm, horse);
    if (trainer)
        return train(farm, pupil, handCalled(farm, *trainer), course);
    demandHusbandry(farm);
    const auto merit = [&farm](const Hand& hand) {
        return std::pair(hand.knowsHorses && !hand.away, isFit(farm, hand, Task::Job));
    };
    return train(farm, pupil, *std::ranges::max_element(farm.hands, {}, merit), course);
}

Outcome orderRide(Farm& farm, const QString& horse)
{
    return mount(farm, horseCalled(farm, horse));
}

Outcome orderDismount(Farm& farm)
{
    return dismount(farm);
}

Outcome orderMove(Farm& farm, const QString& horse, const Choice<Spot>& home)
{
    Animal& moved = horseCalled(farm, horse);
    return moveHorse(farm, moved, home.get());
}

Outcome orderRest(Farm& farm, const QString& horse)
{
    return rest(farm, horseCalled(farm, horse));
}

Outcome orderBreed(Farm& farm, const QString& horse, const QString& mate, const QString& foalName)
{
    Animal& first = horseCalled(farm, horse);
    return breed(farm, first, horseCalled(farm, mate), foalName);
}

Outcome orderTrip(Farm& farm, const Choice<Stop>& destination, const Team& team, bool withCart,
                  const std::optional<QString>& horse, const QStringList& cargo, const std::optional<Number>& spareFeed,
                  const std::optional<Number>& rounds, const std::optional<Number>& everyDays, bool withoutUpkeep,
                  const std::optional<QString>& escort, const QStringList& supplies)
{
    Party party = partyFor(farm, destination.get(), team, withCart, horse);
    party.escort = escort ? creatureCalled(farm, *escort).id : QString();
    return startSchedule(farm, {.party = party,
                                .terms = termsFor(farm, party),
                                .goods = cargo,
                                .spareFeed = spareFeedFrom(farm, spareFeed),
                                .roundsLeft = rounds.value_or(1).within(1, farm.rules->travel.mostRounds),
                                .everyDays = everyDays.value_or(1).within(0, farm.rules->calendar.seasonDays),
                                .upkeep = !withoutUpkeep,
                                .supplies = stockFrom(farm, supplies)});
}

Outcome orderRecall(Farm& farm, const QString& trip)
{
    return recall(farm, tripCalled(farm, trip));
}

Outcome orderRelieve(Farm& farm, const QString& trip)
{
    return relieve(farm, tripCalled(farm, trip));
}

Outcome orderRepair(Farm& farm, const std::optional<QString>& cart)
{
    if (farm.carts.empty())
        refuse(Text::tr("The farm has no cart."));
    const auto need = [&farm](const Cart& each) { return std::pair(farm.tripOf(each.id) == nullptr, each.wear); };
    return repair(farm, cart ? numbered(farm.carts, *cart, Text::tr("There is no cart \"%1\"."))
                             : *std::ranges::max_element(farm.carts, {}, need));
}

Outcome orderCancel(Farm& farm, const QString& projectOrSchedule)
{
    const QString id = projectOrSchedule.trimmed().toLower();
    if (std::erase_if(farm.schedules, [&id](const Schedule& schedule) { return schedule.id == id; }) > 0)
        return Text::tr("No more rounds go out. One that is under way goes on.");
    const Project project = numbered(farm.projects, id, Text::tr("There is no project or schedule \"%1\"."));
    endProject(farm, id);
    if (project.isOuting())
        return Text::tr("Back home: %1.").arg(farm.nameWithId(project.hand));
    return {Text::tr("It is called off, and its uneaten feed goes back."),
            {Text::tr("The fee and the days so far are lost.")}};
}

QList<Action> horseActions()
{
    const Parameter horse = argument("HORSE");
    const Parameter team = option("team", "FRIENDS");
    const Parameter spare = maybe(option("spare", "N"));
    // The usage lists them by distance, and a refusal by the alphabet.
    Parameter destination = oneOf({"market", "waystation", "outpost"});
    destination.choices.sort();
    return {declare<orderLearn>("learn", Text::tr("Have a friend learn husbandry, or what it builds on"),
                                {argument("FRIEND"), maybe(oneOf({"seeds", "joinery", "husbandry"}))}),
            declare<orderFetch>("fetch", Text::tr("Buy horses from the supplier, and walk them home"),
                                {oneOrMore("HORSE"), team, spare}),
            declare<orderTend>("tend", Text::tr("Feed and water a horse"), {horse}),
            declare<orderTrain>("train", Text::tr("Train a horse for the road, or for riding"),
                                {horse, maybe(argument("FRIEND")), flag("riding")}),
            declare<orderRide>("ride", Text::tr("Ride a horse of the stable about the farm"), {horse}),
            declare<orderDismount>("dismount", Text::tr("Get off the horse")),
            declare<orderMove>("move", Text::tr("Move a horse to another home"), {horse, oneOf({"paddock", "stable"})}),
            declare<orderRest>("rest", Text::tr("Give a tired horse its day of rest"), {horse}),
            declare<orderBreed>("breed", Text::tr("Raise a foal"),
                                {argument("MARE"), argument("STALLION"), maybe(option("name", "NAME"))}),
            declare<orderTrip>("trip", Text::tr("Take produce to sell, once or on a schedule"),
                               {destination, team, flag("cart"), maybe(option("horse", "HORSE")),
                                maybe(option("cargo", "GOODS")), spare, maybe(option("rounds", "N")),
                                maybe(option("every", "DAYS")), flag("no-upkeep"), maybe(option("escort", "WHO")),
                                maybe(option("supply", "GOODS"))}),
            declare<orderRecall>("recall", Text::tr("Turn a team back"), {argument("TRIP")}),
            declare<orderRelieve>("relieve", Text::tr("Send feed and meals after a team"), {argument("TRIP")}),
            declare<orderRepair>("repair", Text::tr("Repair a cart"), {maybe(argument("CART"))}),
            declare<orderCancel>("cancel", Text::tr("Call off a project or a schedule"), {argument("ID")})};
}

} // namespace petyard::farm
