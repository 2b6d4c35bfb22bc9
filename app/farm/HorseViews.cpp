#include "farm/HorseViews.h"

#include "farm/Demand.h"
#include "farm/Dispatch.h"
#include "farm/Goals.h"
#include "farm/Guide.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/Projects.h"
#include "farm/Provisions.h"
#include "farm/Roads.h"
#include "farm/Stall.h"
#include "farm/Travel.h"

namespace petyard::farm {
namespace {

ProjectView projectRow(const Farm& farm, const Project& project)
{
    const int perDay = project.aim == Aim::Breeding                     ? 1
                       : project.aim == Aim::Rest || project.isOuting() ? farm.dayLength()
                                                                        : farm.rules->work.shiftHours;
    const int daysLeft = (project.needed - project.done + perDay - 1) / perDay;
    const QString pause = pauseOf(farm, project);
    return {.id = project.id,
            .aim = nameOf(project.aim),
            .name = QString("%1: %2").arg(farm.nameWithId(project.horse.isEmpty() ? project.hand : project.horse),
                                          labelOf(project.aim)),
            .daysLeft = daysLeft,
            .progress = project.done / static_cast<double>(project.needed),
            .paused = !pause.isEmpty(),
            .summary = pause.isEmpty()
                           ? Text::tr("%1 to go")
                                 .arg(project.isOuting() ? spanOf(project.needed - project.done) : daysOf(daysLeft))
                           : Text::tr("Paused. %1").arg(pause)};
}

TripView tripRow(const Farm& farm, const Trip& trip)
{
    const QString holdup = holdupOf(farm, trip);
    const int road = roadMinutes(*farm.rules, trip.from, trip.to);
    const int left = minutesLeft(farm, trip);
    const QString heading = trip.leg == Leg::Out ? Text::tr("On the way there") : Text::tr("On the way back");
    return {.id = trip.id,
            .name = QString("%1: %2").arg(labelOf(trip.party.destination),
                                          namesWithIds(farm, trip.party.team + trip.horses())),
            .destination = nameOf(trip.party.destination),
            .team = trip.party.team,
            .horses = trip.horses(),
            .cart = trip.party.cart,
            .leg = nameOf(trip.leg),
            .from = nameOf(trip.from),
            .to = nameOf(trip.to),
            .progress = road == 0 ? 0 : trip.walked / road,
            .minutesLeft = left,
            .cargo = trip.cargo,
            .coins = trip.coins,
            .assisted = trip.assisted,
            .escort = trip.party.escort,
            .crate = trip.crate,
            .detour = trip.detouring,
            .heldUp = !holdup.isEmpty(),
            .wantsRelief = trip.leg != Leg::Gate && !trip.waits && trip.relief.isEmpty() &&
                           !shortfallOf(farm, trip, left).isEmpty(),
            .summary = holdup.isEmpty() ? Text::tr("%1; home in %2. Meals %3, feed %4.")
                                              .arg(heading, spanOf(left))
                                              .arg(trip.cargo.value("meal"))
                                              .arg(trip.cargo.value("feed"))
                                        : holdup,
            .canTurnBack = trip.leg == Leg::Out};
}

ScheduleView scheduleRow(const Farm& farm, const Schedule& schedule)
{
    return {.id = schedule.id,
            .name = QString("%1: %2").arg(labelOf(schedule.party.destination), namesWithIds(farm, schedule.party.team)),
            .roundsLeft = schedule.roundsLeft,
            .nextDay = schedule.nextDay,
            .waiting = !schedule.waitsFor.isEmpty(),
            .upkeep = schedule.upkeep,
            .prices = schedule.terms.prices,
            .summary = schedule.waitsFor.isEmpty() ? Text::tr("Rounds left: %1. The next is on %2.")
                                                         .arg(schedule.roundsLeft)
                                                         .arg(dateOf(farm, schedule.nextDay))
                                                   : Text::tr("A scheduled trip waits. %1").arg(schedule.waitsFor)};
}

RoadView roadRow(const Farm& farm, const Road& road)
{
    const Hazard* hazard = hazardOn(farm, road.from, road.to);
    return {.id = nameOf(road.from) + '-' + nameOf(road.to),
            .name = labelOf(road.from) + " – " + labelOf(road.to),
            .from = nameOf(road.from),
            .to = nameOf(road.to),
            .minutes = road.minutes,
            .closedBy = hazard != nullptr ? nameOf(hazard->peril) : QString(),
            .summary = hazard != nullptr ? labelOf(hazard->peril) : spanOf(road.minutes)};
}

} // namespace

HerdView herdOf(const Farm& farm)
{
    QList<PetView> horses;
    QList<HorseForSaleView> supplier;
    for (const Animal& horse : farm.animals) {
        if (horse.isHorse() && horse.isOwned())
            horses.append(petOf(farm, horse.id));
        else if (horse.place == Spot::Supplier && farm.tripOf(horse.id) == nullptr)
            supplier.append({.id = horse.id,
                             .name = horse.name,
                             .mare = horse.mare,
                             .sheet = sheetOf(farm, horse),
                             .price = farm.rules->horses.price,
                             .strength = horse.strength,
                             .agility = horse.agility,
                             .intellect = horse.intellect,
                             .summary = stageOf(farm, horse) + " · " +
                                        Text::tr("Strength %1 · Agility %2 · Intellect %3")
                                            .arg(horse.strength)
                                            .arg(horse.agility)
                                            .arg(horse.intellect)});
    }
    QList<ProjectView> projects;
    for (const Project& project : farm.projects)
        projects.append(projectRow(farm, project));
    QList<StepView> journey;
    for (const Step& step : horseJourney(farm))
        journey.append({.id = step.id, .name = step.text, .done = step.done});
    QList<RowView> topics;
    const bool studies = std::ranges::count(farm.projects, Aim::Study, &Project::aim) > 0;
    for (const Aim topic : {Aim::Seeds, Aim::Joinery, Aim::Study}) {
        const bool isKnown = topic == Aim::Study ? hasHusbandry(farm) : farm.topics.contains(nameOf(topic));
        if (!isKnown && !studies && std::ranges::count(farm.projects, topic, &Project::aim) == 0)
            topics.append({topic == Aim::Study ? "husbandry" : nameOf(topic), labelOf(topic), noteOn(topic)});
    }
    const int daily = feedPerDay(farm);
    const int feed = farm.store.value("feed");
    const QString places =
        Text::tr("Places taken or reserved: %1 of %2.").arg(placesTaken(farm)).arg(horsePlaces(farm));
    return {
        .husbandry = hasHusbandry(farm),
        .horses = horses,
        .places = horsePlaces(farm),
        .placesTaken = placesTaken(farm),
        .feed = feed,
        .feedDays = daily == 0 ? QVariant() : QVariant(feed / daily),
        .water = waterLeft(farm),
        .projects = projects,
        .supplier = supplier,
        .journey = journey,
        .summary =
            daily == 0
                ? places
                : places + ' ' +
                      Text::tr("Feed lasts %1, and the well has water for %2 more today. Care is counted each night.")
                          .arg(daysOf(feed / daily))
                          .arg(waterLeft(farm) / farm.rules->horses.waterPerDay),
        .topics = topics};
}

RoadsView roadsOf(const Farm& farm)
{
    QList<RoadView> roads;
    for (const Road& road : farm.rules->travel.roads)
        roads.append(roadRow(farm, road));
    QList<TripView> trips;
    for (const Trip& trip : farm.trips)
        trips.append(tripRow(farm, trip));
    QList<ScheduleView> schedules;
    for (const Schedule& schedule : farm.schedules)
        schedules.append(scheduleRow(farm, schedule));
    QList<CartView> carts;
    for (const Cart& cart : farm.carts) {
        const bool isOut = farm.tripOf(cart.id) != nullptr;
        const QString state = cart.wear >= farm.rules->travel.cartWornAt
                                  ? Text::tr("The cart is worn, and needs repair.")
                                  : Text::tr("Wear: %1 of %2").arg(cart.wear).arg(farm.rules->travel.cartWornAt);
        carts.append({.id = cart.id,
                      .name = withId(farm.rules->buildings, "cart")->name,
                      .wear = cart.wear,
                      .out = isOut,
                      .lent = cart.lent,
                      .summary = isOut       ? labelOf(Spot::Road)
                                 : cart.lent ? Text::tr("That cart is lent to the builders.")
                                             : state,
                      .canBeRepaired = cart.wear > 0 && !isOut});
    }
    QList<StopView> stops;
    for (const Stop stop : {Stop::Market, Stop::Waystation, Stop::Outpost}) {
        const Terms terms = termsFor(farm, {.destination = stop});
        Stock prices;
        QStringList list;
        for (const auto& [id, price] : terms.prices.asKeyValueRange()) {
            prices[id] = qRound(price * keennessFor(terms.appetite, id));
            if (starsOf(farm, id) > 0 || id == u"egg")
                list.append(QString("%1 %2").arg(farm.good(id).name).arg(prices[id]));
        }
        stops.append({.id = nameOf(stop), .name = labelOf(stop), .prices = prices, .summary = list.join(", ")});
    }
    return {.roads = roads,
            .trips = trips,
            .schedules = schedules,
            .carts = carts,
            .stops = stops,
            .outpost = farm.outpost,
            .outpostSummary =
                !farm.has("outpost") ? QString()
                : farm.outpost.contains("meal")
                    ? labelOf(*farm.rules, farm.outpost)
                    : (Text::tr("Your outpost is out of meals.") + ' ' + labelOf(*farm.rules, farm.outpost)).trimmed()};
}

} // namespace petyard::farm
