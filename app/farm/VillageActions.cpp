#include "farm/Actions.h"
#include "farm/Board.h"
#include "farm/Fair.h"
#include "farm/Naming.h"
#include "farm/Outings.h"
#include "farm/Stall.h"
#include "farm/trade/Deals.h"

namespace petyard::farm {

Outcome orderDeliver(Farm& farm, const QString& id, const std::optional<Team>& team, bool withCart,
                     const std::optional<QString>& horse)
{
    if (!id.trimmed().startsWith(u"offer", Qt::CaseInsensitive))
        return deliver(farm, numbered(farm.board, id, Text::tr("The board has no request \"%1\".")).id);
    const Offer offer = offerCalled(farm, id);
    return haul(farm, offer,
                team ? std::optional(partyFor(farm, Stop::Waystation, *team, withCart, horse)) : std::nullopt);
}

Outcome orderEnter(Farm& farm, const QString& entry)
{
    const QString word = entry.trimmed().toLower();
    Item best = Item::of(*farm.rules, word);
    if (best.good == nullptr)
        return enterAnimal(farm, animalCalled(farm, entry));
    // A good's bare name stands for the finest piece of it.
    for (const QString& key : word == best.good->id ? chosenFromStore(farm, {word}).keys() : QStringList()) {
        const Item item = Item::of(*farm.rules, key);
        if (!farm.store.contains(best.key()) || scoreOf(farm, item) > scoreOf(farm, best))
            best = item;
    }
    return enterProduce(farm, best);
}

Outcome orderOuting(Farm& farm, const Choice<Aim>& kind)
{
    Hand* hand = withId(farm.hands, farm.active);
    if (hand == nullptr)
        refuse(Text::tr("Chores need a friend. Invite one in the yard."));
    return goOut(farm, *hand, kind.get());
}

Outcome orderBring(Farm& farm, const QString& thing, const std::optional<QString>& hand)
{
    const Offering& offering = entryCalled(farm.rules->offerings, thing);
    return bringHome(farm, offering, hand ? &handCalled(farm, *hand) : nullptr);
}

QList<Action> villageActions()
{
    return {declare<orderDeliver>("deliver",
                                  Text::tr("Fill a request from the board, or haul your side of an offer now"),
                                  {argument("REQUEST|OFFER"), maybe(option("team", "FRIENDS")), flag("cart"),
                                   maybe(option("horse", "HORSE"))}),
            declare<orderEnter>("enter", Text::tr("Enter an animal or a piece of produce at the fair"),
                                {argument("ENTRY")}),
            declare<orderOuting>("outing", Text::tr("Send the active friend on an outing"),
                                 {oneOf({"explore", "scout", "errand"})}),
            declare<orderBring>("bring", Text::tr("Take a snack, a gift, a toy or furniture home to your friends"),
                                {argument("THING"), maybe(argument("FRIEND"))})};
}

} // namespace petyard::farm
