#include "farm/Guide.h"

#include "farm/Horses.h"

namespace petyard::farm {

QList<Step> firstDay(const Farm& farm)
{
    const auto did = [&farm](const char* deed) { return farm.marks.contains(deed); };
    const Stock arrivals = farm.ledger.value("animals");
    return {
        {"hen", Text::tr("Welcome! Point at the stall, and buy a hen."),
         arrivals.contains("stall") || arrivals.contains("adopted")},
        {"pet", Text::tr("Pet her. Once a day, before 19:00, makes any animal fonder of you."), did("pet")},
        {"door", Text::tr("Open the coop's door. On fine days she feeds herself on grass, and comes in at 17:00."),
         did("door")},
        {"choose", Text::tr("Point at the bowl, and choose a cat or a dog."), arrivals.contains("chosen")},
        {"bowl", Text::tr("Fill the bowl with water."), did("bowl")},
        {"end-day", Text::tr("That is a day's work. Let time run for a while, or end the day."), did("end-day")},
        {"harvest", Text::tr("A hen that was fed lays overnight. Point at her to collect the egg."), did("harvest")},
        {"sell", Text::tr("Sell the egg at the stall. The market, down the road, pays more."),
         did("sell") || did("trip")}};
}

std::optional<Step> guideStep(const Farm& farm)
{
    const QList<Step> steps = firstDay(farm);
    const auto next = std::ranges::find(steps, false, &Step::done);
    return next == steps.end() || farm.marks.contains("skip-guide") ? std::nullopt : std::optional(*next);
}

QList<Step> horseJourney(const Farm& farm)
{
    const auto did = [&farm](const char* deed) { return farm.marks.contains(deed); };
    return {{"learn", Text::tr("Have a friend learn husbandry"), hasHusbandry(farm)},
            {"pasture", Text::tr("Lay out a pasture, for feed"), farm.has("pasture")},
            {"paddock", Text::tr("Fence a paddock"), horsePlaces(farm) > 0},
            {"fetch", Text::tr("Fetch a pair from the supplier"), farm.ledger.value("animals").contains("supplier")},
            {"tend", Text::tr("Feed and water them each day"), farm.ledger.value("feed").contains("eaten at home")},
            {"train", Text::tr("Train one for the road"), did("trained")},
            {"trip", Text::tr("Take it to market"), did("hauled")},
            {"rest", Text::tr("Rest it, and repair the cart"), did("rest") && did("repair")},
            {"breed", Text::tr("Raise a foal"), farm.ledger.value("animals").contains("born")}};
}

} // namespace petyard::farm
