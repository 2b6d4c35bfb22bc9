#include "farm/Board.h"

#include "farm/Labels.h"

namespace petyard::farm {
namespace {

/// Only what the farm has had before, or eggs.
const Good& goodToAskFor(Farm& farm)
{
    QStringList known = farm.collection.keys() << "egg";
    known.removeIf([&farm](const QString& id) { return withId(farm.rules->goods, id) == nullptr || id == u"compost"; });
    return farm.good(known[farm.between({0, static_cast<int>(known.size()) - 1})]);
}

} // namespace

void postRequest(Farm& farm, Stop stop)
{
    constexpr int mostAskedFor = 8;
    const VillageRules& village = farm.rules->village;
    const Good& good = goodToAskFor(farm);
    // A young farm is asked for little.
    const int most =
        std::min(village.requestWorth[1], village.requestWorth[0] * static_cast<int>(1 + farm.collection.size() / 2));
    const int count = std::clamp(farm.between({village.requestWorth[0], most}) / good.worth, 1, mostAskedFor);
    const bool isNear = stop == Stop::Home;
    const int days = isNear ? farm.between({3, 6}) : farm.between({1, 3});
    const int dueAt = isNear ? farm.rules->calendar.dusk : farm.rules->trade.earlyUntil + hour * farm.between({0, 2});
    const Wanted wanted{.id = farm.newId("request"),
                        .asker = static_cast<Asker>(farm.between({0, static_cast<int>(Asker::Ranger)})),
                        .good = good.id,
                        .count = count,
                        .reward = qRound(count * good.worth * (isNear ? village.homePays : village.roadPays)),
                        .stop = stop,
                        .due = farm.now() - farm.minute + days * farm.dayLength() + dueAt -
                               (isNear ? farm.rules->calendar.step : 0)};
    farm.board.push_back(wanted);
    farm.note("board", Text::tr("New on the board: %1").arg(labelOf(farm, wanted)));
}

void tendBoard(Farm& farm)
{
    const VillageRules& village = farm.rules->village;
    if (farm.day < village.firstRequestDay || std::ssize(farm.board) >= village.mostRequests ||
        !farm.chance(village.requestChance))
        return;
    const bool hasTravelled = farm.marks.contains("trip");
    postRequest(farm, hasTravelled && farm.chance(0.5) ? static_cast<Stop>(farm.between({1, 3})) : Stop::Home);
}

QString labelOf(const Farm& farm, const Wanted& wanted)
{
    return Text::tr("%1 would like %2.").arg(labelOf(wanted.asker), labelOf(*farm.rules, wanted.good, wanted.count));
}

Outcome deliver(Farm& farm, const QString& id)
{
    const Wanted wanted = *withId(farm.board, id);
    if (wanted.stop != Stop::Home)
        refuse(Text::tr("That is wanted down the road. Take it there on a trip: %1.").arg(labelOf(wanted.stop)));
    useUpHumblest(farm, wanted.good, wanted.count, "delivered");
    fill(farm, wanted);
    farm.coins += wanted.reward;
    return Text::tr("%1 thanks you with %2 coins.").arg(labelOf(wanted.asker)).arg(wanted.reward);
}

std::vector<Wanted> filledBy(const Farm& farm, const Stock& cargo, Stop stop, int arrival)
{
    Stock left = byGood(cargo);
    std::vector<Wanted> filled;
    for (const Wanted& wanted : farm.board) {
        if (wanted.stop == stop && arrival <= wanted.due && left.value(wanted.good) >= wanted.count) {
            add(left, wanted.good, -wanted.count);
            filled.push_back(wanted);
        }
    }
    return filled;
}

void fill(Farm& farm, const Wanted& wanted)
{
    book(farm, "coins", wanted.reward, "requests");
    add(farm.counts, "requests", 1);
    std::erase_if(farm.board, [&wanted](const Wanted& each) { return each.id == wanted.id; });
}

} // namespace petyard::farm
