#include "farm/GoalViews.h"

#include "farm/Board.h"
#include "farm/Fair.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/PetViews.h"
#include "farm/Takings.h"

namespace petyard::farm {
namespace {

constexpr qsizetype mostCandidates = 6;

QString signedCoins(int coins)
{
    return (coins < 0 ? "−" : "+") + QString::number(std::abs(coins));
}

QString whereToFind(const Farm& farm, const Good& good)
{
    const Rules& rules = *farm.rules;
    for (const Kind& kind : rules.kinds) {
        if (kind.product == good.id || kind.bonus == good.id || (good.id == u"compost" && kind.id == u"horse"))
            return kind.name;
    }
    if (const auto raw = std::ranges::find(rules.goods, good.id, &Good::becomes); raw != rules.goods.end())
        return farm.building(raw->machine).name;
    return good.growsIn > 0 ? Text::tr("A crop") : labelOf(Aim::Explore);
}

} // namespace

GoalView viewOf(const Progress& progress)
{
    const Goal& goal = progress.goal;
    return {goal.id, goal.name, goal.note, progress.done, goal.reward, progress.have, goal.needs};
}

QList<GoalView> goalViewsOf(const Farm& farm)
{
    QList<GoalView> views;
    for (const Progress& progress : goalsOf(farm))
        views.append(viewOf(progress));
    return views;
}

QList<RequestView> boardOf(const Farm& farm)
{
    QList<RequestView> views;
    for (const Wanted& wanted : farm.board) {
        const int day = 1 + wanted.due / farm.dayLength();
        const QString time = clockOf(farm.rules->calendar.dawn + wanted.due % farm.dayLength());
        const int held = byGood(farm.store).value(wanted.good);
        const QString terms = wanted.stop == Stop::Home
                                  ? Text::tr("%1 coins, until the end of %2.").arg(wanted.reward).arg(dateOf(farm, day))
                                  : Text::tr("%1: %2 coins on top of the sale, by %3.")
                                        .arg(labelOf(wanted.stop))
                                        .arg(wanted.reward)
                                        .arg(dateOf(farm, day) + ' ' + time);
        views.append({wanted.id, labelOf(farm, wanted), wanted.good, wanted.count, wanted.reward, nameOf(wanted.stop),
                      day, time, held >= wanted.count, terms + ' ' + Text::tr("The store has %1.").arg(held)});
    }
    return views;
}

FairView fairOf(const Farm& farm)
{
    const VillageRules& village = farm.rules->village;
    FairView view{.open = isFairDay(farm) && entryOf(farm) == nullptr};
    view.summary =
        QStringList{
            Text::tr("The fair is on days %1 to %2 of each season.").arg(village.fairDays[0]).arg(village.fairDays[1]),
            themeOf(farm), Text::tr("First prize is %1 coins.").arg(village.prizes[0])}
            .join(' ');
    const auto consider = [&view](CandidateView candidate) {
        candidate.summary = Text::tr("%1 points").arg(candidate.score);
        view.candidates.append(candidate);
    };
    for (const Animal& animal : farm.animals) {
        if (animal.isOwned() && animal.sickDays == 0 && animal.place != Spot::Road)
            consider(
                {.id = animal.id, .name = animal.name, .score = scoreOf(farm, animal), .sheet = sheetOf(farm, animal)});
    }
    for (const QString& key : chosenFromStore(farm, {}).keys()) {
        const Item item = Item::of(*farm.rules, key);
        consider({.id = key, .name = item.name(), .score = scoreOf(farm, item), .good = item.good->id});
    }
    std::ranges::stable_sort(view.candidates, std::greater(), &CandidateView::score);
    view.candidates = view.candidates.mid(0, mostCandidates);
    for (const FairEntry& entry : farm.fairs)
        view.prizes.prepend(
            {QString::number(entry.day), entry.name, dateOf(farm, entry.day) + " · " + resultOf(entry)});
    return view;
}

QList<FindView> collectionOf(const Farm& farm)
{
    QList<FindView> finds;
    for (const Good& good : farm.rules->goods) {
        const int stars = std::clamp(starsOf(farm, good.id), 0, 1 + static_cast<int>(Grade::Iridium));
        if (good.sort == Sort::Produce)
            finds.append({good.id, good.name, stars > 0, stars,
                          stars > 0 ? labelOf(static_cast<Grade>(stars - 1)) : whereToFind(farm, good)});
    }
    for (const Curio& curio : farm.rules->curios) {
        const int stars = starsOf(farm, curio.id);
        finds.append({curio.id, curio.name, stars > 0, stars, labelOf(Aim::Explore)});
    }
    return finds;
}

TallyView tallyOf(const Farm& farm)
{
    const bool isYesterdays = farm.day > 1 && farm.minute == farm.rules->calendar.dawn;
    Stock takings = isYesterdays ? farm.lastTakings : farm.takings;
    if (!isYesterdays)
        add(takings, "goals", farm.owed);
    TallyView view{.day = farm.day - (isYesterdays ? 1 : 0)};
    for (const TakingsLine& line : linesOf(takings)) {
        view.lines.append({line.id, line.name, line.coins, signedCoins(line.coins)});
        view.total += line.coins;
    }
    view.summary = Text::tr("Takings of %1: %2").arg(dateOf(farm, view.day), signedCoins(view.total));
    return view;
}

QList<FigureView> chainOf(const Farm& farm)
{
    const auto booked = [feed = farm.ledger.value("feed")](std::initializer_list<const char*> reasons) {
        int count = 0;
        for (const char* reason : reasons)
            count += std::abs(feed.value(reason));
        return count;
    };
    const bool isWorked = farm.has("pasture") && std::ranges::any_of(farm.hands, [](const Hand& hand) {
                              return !hand.away && hand.job == Job::Grower;
                          });
    const int daily = feedPerDay(farm);
    const int held = farm.store.value("feed");
    const int grown = farm.rules->horses.pastureFeedPerHour * farm.rules->work.shiftHours;
    QList<FigureView> links{
        {"pasture", farm.building("pasture").name, booked({"grown"}),
         isWorked              ? Text::tr("Grows %1 a day.").arg(grown)
         : farm.has("pasture") ? farm.building("pasture").note
                               : Text::tr("The farm has no pasture."),
         "scythe"},
        {"stall", Text::tr("At the stall"), booked({"bought"}), Text::tr("%1 coins").arg(farm.good("feed").price),
         "coin"},
        {"store", Text::tr("In the store"), held,
         daily > 0 ? Text::tr("Lasts %1.").arg(daysOf(held / daily)) : QString(), "feed"},
        {"care", Text::tr("Daily care"), booked({"eaten at home"}), Text::tr("Takes %1 a day.").arg(daily), "heart"},
        {"courses",
         Text::tr("Courses and rest"),
         booked({"eaten in study", "eaten in training", "eaten in riding", "eaten in rest"}),
         {},
         "saddle"},
        {"road", labelOf(Spot::Road), booked({"eaten on the road"}), {}, "market"},
        {"compost", farm.good("compost").name, farm.ledger.value("compost").value("mucked out"),
         Text::tr("A cared-for horse gives one a day, which sows grass."), "compost"}};
    for (FigureView& link : links)
        link.name += QString(": %1").arg(link.count);
    return links;
}

} // namespace petyard::farm
