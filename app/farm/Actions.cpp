#include "farm/Actions.h"

#include "farm/Crew.h"
#include "farm/Dispatch.h"
#include "farm/Horses.h"
#include "farm/trade/Soundness.h"

namespace petyard::farm {

const QList<Action>& actions()
{
    static const QList<Action> table = [] {
        QList<Action> all =
            lookActions() + careActions() + landActions() + villageActions() + crewActions() + horseActions();
        for (Action& action : all)
            action.wantsNews = QStringList{"wait", "end-day", "herd", "fetch", "deliver"}.contains(action.name);
        for (Action action : tradeActions()) {
            action.wantsNews = action.name != u"join";
            all.append(action);
        }
        return all;
    }();
    return table;
}

QStringList idsOf(Farm& farm, const Team& team)
{
    const bool isOneName =
        std::ranges::any_of(farm.hands, [&team](const Hand& hand) { return sameWords(hand.name, team.written); });
    QStringList ids;
    for (const QString& member : isOneName ? QStringList{team.written} : team.members)
        ids.append(handCalled(farm, member).id);
    return ids;
}

Party partyFor(Farm& farm, Stop destination, const Team& team, bool withCart, const std::optional<QString>& horse)
{
    Party party{.destination = destination};
    party.team = idsOf(farm, team);
    party.cart = withCart ? bestCart(farm) : QString();
    if (horse) {
        party.horse = horseCalled(farm, *horse).id;
        demandHusbandry(farm);
    }
    return party;
}

Stock stockFrom(const Farm& farm, const QStringList& wishes)
{
    Stock stock;
    for (const QString& wish : wishes) {
        const QString name = wish.section('=', 0, 0).trimmed().toLower();
        const bool isCoins = name == u"coins";
        if (!isCoins && itemCalled(*farm.rules, name).good->id != name)
            refuse(Text::tr("Name goods without a size or a grade here."));
        add(stock, name,
            wish.contains('=') ? Number(wish.section('=', 1)).within(1, isCoins ? mostCoinsTraded : mostAtOnce) : 1);
    }
    return stock;
}

Outcome asChore(Farm& farm, const QString& where, const std::function<Outcome(Hand&)>& work)
{
    Hand& hand = choreHand(farm);
    Outcome outcome = work(hand);
    spendChore(farm, hand, where);
    return outcome;
}

} // namespace petyard::farm
