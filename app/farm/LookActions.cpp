#include "farm/Actions.h"

#include "farm/GoalViews.h"
#include "farm/HorseViews.h"
#include "farm/Naming.h"

namespace petyard::farm {
namespace {

constexpr int longestForecast = 60;

QVariant lookAtPets(const Farm& farm, const std::optional<QString>& who)
{
    if (!who)
        return QVariant::fromValue(petsOf(farm));
    Farm copy = farm;
    return QVariant::fromValue(petOf(farm, creatureCalled(copy, *who).id));
}

OddsView lookAtOdds(const Farm& farm, const Number& friendship, const Number& mood, bool hasProfession,
                    const std::optional<Number>& luck)
{
    const CareRules& care = farm.rules->care;
    const int cheer = mood.within(0, care.mostMood);
    return viewOf(oddsOf(farm.rules->quality, friendship.within(0, care.mostFriendship), cheer, hasProfession,
                         luck.value_or(0).within(-full, full) / double{full}));
}

QList<MorningView> lookAhead(const Farm& farm, const std::optional<Number>& days)
{
    return forecastOf(farm, days.value_or(usualForecast).within(1, longestForecast));
}

QVariantList helpOf(const Farm& /*farm*/)
{
    QVariantList rows;
    for (const Action& action : actions())
        rows.append(QVariantMap{{"id", action.name}, {"usage", action.usage()}, {"summary", action.summary}});
    return rows;
}

} // namespace

QList<Action> lookActions()
{
    return {declare<helpOf>("help", Text::tr("List the farm's actions"), {}, Action::Needs::RulesOnly),
            declare<statusOf>("status", Text::tr("The date, the purse and the stores")),
            declare<reportOf>("report", Text::tr("The morning report, and what has happened since")),
            declare<lookAtPets>("pets", Text::tr("My Pets: every friend and animal of yours, or one"),
                                {maybe(argument("WHO"))}),
            declare<stallOf>("stall", Text::tr("What is in store, and what can be bought or built")),
            declare<herdOf>("herd", Text::tr("Horses, places, feed, projects and the supplier")),
            declare<roadsOf>("roads", Text::tr("Roads, prices, trips and schedules")),
            declare<goalViewsOf>("goals", Text::tr("What to aim for next")),
            declare<boardOf>("board", Text::tr("The village's requests")),
            declare<fairOf>("fair", Text::tr("This season's fair, what could be entered, and past prizes")),
            declare<collectionOf>("collection", Text::tr("All that the farm can yield or find, and what it has")),
            declare<tallyOf>("takings", Text::tr("Today's takings, or in the morning yesterday's")),
            declare<chainOf>("chain", Text::tr("Feed, from the pasture to its uses")),
            declare<lookAhead>("forecast", Text::tr("What happens if only those with jobs work"),
                               {maybe(argument("DAYS"))}),
            declare<ledgerOf>("ledger", Text::tr("What came and went, by reason")),
            declare<lookAtOdds>(
                "odds", Text::tr("The chances of fine, large and bonus produce"),
                {option("friendship", "F"), option("mood", "M"), flag("profession"), maybe(option("luck", "L"))},
                Action::Needs::RulesOnly)};
}

} // namespace petyard::farm
