#include "farm/Actions.h"

#include "farm/Naming.h"
#include "farm/Views.h"

namespace petyard::farm {
namespace {

constexpr int usualForecast = 7;
constexpr int longestForecast = 60;

template <typename View>
auto showing(View view)
{
    return [view](const Farm& farm, const Order&) { return QJsonValue(view(farm)); };
}

QJsonValue lookAtPets(const Farm& farm, const Order& order)
{
    if (order.words.isEmpty())
        return petsOf(farm);
    Farm copy = farm;
    return petOf(farm, creatureCalled(copy, order.words[0]).id);
}

QJsonValue lookAtOdds(const Farm& farm, const Order& order)
{
    return toJson(oddsOf(farm.rules->quality, numberFrom(order.text("friendship"), 0, farm.rules->care.mostFriendship),
                         numberFrom(order.text("mood"), 0, farm.rules->care.mostMood), order.has("profession")));
}

QJsonValue lookAhead(const Farm& farm, const Order& order)
{
    return forecastOf(farm, order.words.isEmpty() ? usualForecast : numberFrom(order.words[0], 1, longestForecast));
}

QJsonArray helpOf(const Farm& /*farm*/)
{
    QJsonArray rows;
    for (const Action& action : actions())
        rows.append(QJsonObject{{"id", action.name()}, {"usage", action.synopsis}, {"summary", action.summary}});
    return rows;
}

} // namespace

QList<Action> lookActions()
{
    return {{"help", Text::tr("List the farm's actions"), {}, showing(helpOf)},
            {"status", Text::tr("The date, the purse and the stores"), {}, showing(statusOf)},
            {"report", Text::tr("The morning report, and what has happened since"), {}, showing(reportOf)},
            {"pets [WHO]", Text::tr("My Pets: every friend and animal of yours, or one"), {}, lookAtPets},
            {"stall", Text::tr("What is in store, and what can be bought or built"), {}, showing(stallOf)},
            {"herd", Text::tr("Horses, places, feed, projects and the supplier"), {}, showing(herdOf)},
            {"roads", Text::tr("Roads, prices, trips and schedules"), {}, showing(roadsOf)},
            {"forecast [DAYS]", Text::tr("What happens if only those with jobs work"), {}, lookAhead},
            {"ledger", Text::tr("What came and went, by reason"), {}, showing(ledgerOf)},
            {"odds --friendship F --mood M [--profession]",
             Text::tr("The chances of fine, large and bonus produce"),
             {},
             lookAtOdds}};
}

} // namespace petyard::farm
