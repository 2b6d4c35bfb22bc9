#include "farm/Actions.h"
#include "farm/Naming.h"
#include "farm/Stock.h"
#include "farm/trade/Deals.h"
#include "farm/trade/Exchange.h"
#include "farm/trade/Invitation.h"
#include "farm/trade/Outbox.h"
#include "farm/trade/Soundness.h"
#include "farm/trade/Steward.h"
#include "farm/trade/TradeViews.h"

namespace petyard::farm {
namespace {

QString neighbourCalled(const Farm& farm, const QString& word)
{
    const std::vector<Nameplate>& others = farm.trading.seen.others;
    const auto named = std::ranges::find_if(
        others, [&word](const Nameplate& other) { return sameWords(other.name, singleLine(word)); });
    const Nameplate* found = withId(others, word.trimmed().toLower());
    if (found == nullptr && named == others.end())
        refuse(Text::tr("There is no neighbour \"%1\".").arg(quotable(word)));
    return found != nullptr ? found->id : named->id;
}

bool hasAnythingAtStake(const Farm& farm)
{
    const Trading& trading = farm.trading;
    return !trading.outbox.empty() || !trading.seen.depot.isEmpty() || !trading.seen.horses.empty() ||
           std::ranges::any_of(
               trading.seen.offers,
               [&trading](const Offer& offer) { return offer.involves(trading.me) && offer.hasSideOf(trading.me); }) ||
           std::ranges::any_of(farm.trips,
                               [](const Trip& trip) { return trip.purpose != Purpose::Sale && trip.leg == Leg::Out; });
}

} // namespace

Offer offerCalled(const Farm& farm, const QString& id)
{
    const Offer* offer = liveOffer(farm, id.trimmed().toLower());
    if (offer == nullptr)
        refuse(labelOf(Objection::NoSuchOffer));
    return *offer;
}

Outcome orderOffer(Farm& farm, const QString& to, const QStringList& give, const QStringList& want,
                   const std::optional<Number>& rounds, const Team& team, bool withCart,
                   const std::optional<QString>& horse)
{
    const Offer terms{.to = sameWords(to.trimmed(), "anyone") ? QString() : neighbourCalled(farm, to),
                      .give = stockFrom(farm, give),
                      .want = stockFrom(farm, want),
                      .rounds = rounds.value_or(1).within(1, farm.rules->travel.mostRounds)};
    return makeOffer(farm, terms, partyFor(farm, Stop::Waystation, team, withCart, horse));
}

Outcome orderAccept(Farm& farm, const QString& offer, const Team& team, bool withCart,
                    const std::optional<QString>& horse)
{
    const Offer taken = offerCalled(farm, offer);
    return acceptOffer(farm, taken, partyFor(farm, Stop::Waystation, team, withCart, horse));
}

Outcome orderDecline(Farm& farm, const QString& offer)
{
    return closeOffer(farm, offerCalled(farm, offer), Ask::Decline);
}

Outcome orderWithdraw(Farm& farm, const QString& offer)
{
    return closeOffer(farm, offerCalled(farm, offer), Ask::Withdraw);
}

Outcome orderCollect(Farm& farm, const Team& team, bool withCart, const std::optional<QString>& horse)
{
    return collect(farm, partyFor(farm, Stop::Waystation, team, withCart, horse));
}

Outcome orderOfferHorse(Farm& farm, const QString& horse, const QString& to, const Number& price)
{
    const Animal& sold = horseCalled(farm, horse);
    const QString buyer = neighbourCalled(farm, to);
    return offerHorse(farm, sold, buyer, price.within(1, mostCoinsTraded));
}

Outcome orderAcceptHorse(Farm& farm, const QString& offer, const Team& team)
{
    if (offerCalled(farm, offer).horse.empty())
        refuse(Text::tr("That offer is not of a horse."));
    return orderAccept(farm, offer, team, false, {});
}

Outcome orderSteward(Farm& farm, const QString& hand, const QStringList& sells, const QStringList& keeps,
                     const std::optional<Number>& coins, const std::optional<Number>& feed,
                     const std::optional<QString>& horse)
{
    if (sameWords(hand.trimmed(), "off"))
        return dismissSteward(farm);
    const Steward steward{.hand = handCalled(farm, hand).id,
                          .sells = stockFrom(farm, sells).keys(),
                          .keeps = stockFrom(farm, keeps),
                          .coins = {coins.value_or(0).within(0, mostCoinsTraded)},
                          .feed = {feed.value_or(0).within(0, mostAtOnce)},
                          .horse = horse ? horseCalled(farm, *horse).id : QString()};
    const auto isProduce = [&farm](const QString& id) { return id != u"coins" && farm.good(id).sort == Sort::Produce; };
    if (steward.keeps.contains("coins") || !std::ranges::all_of(steward.sells, isProduce))
        refuse(Text::tr("A steward sells produce, and keeps goods in store."));
    return appoint(farm, steward);
}

Outcome orderJoin(Farm& farm, const QString& invitation, const QString& name)
{
    const std::optional<Invitation> invited = Invitation::read(invitation);
    if (!invited)
        refuse(Text::tr("That is no whole invitation. One begins with %1").arg("petyard-market://"));
    const QString shown = visibleLine(name);
    if (!isSoundName(shown, longestFarmName))
        refuse(shown.isEmpty() ? Text::tr("A name cannot be empty.")
                               : Text::tr("A name has at most %1 characters.").arg(longestFarmName));
    const auto isOwnOffer = [&farm](const Offer& offer) {
        return offer.isLive() && (offer.from == farm.trading.me || offer.state == OfferState::Accepted);
    };
    if (!farm.isInMarket() && (hasAnythingAtStake(farm) || std::ranges::any_of(farm.trading.seen.offers, isOwnOffer)))
        refuse(Text::tr("Finish or withdraw your trades with the neighbours first, and bring home any horses."));
    Outcome outcome(Text::tr("The farm joins the market as %1.").arg(shown));
    outcome.terms.append(
        Text::tr("Its members see that name and your offers. The computer-run neighbours rest meanwhile."));
    outcome.terms.append(Text::tr("Petyard will connect to %1.").arg(invited->address));
    outcome.joining = {*invited, shown};
    return outcome;
}

Outcome orderLeave(Farm& farm, bool byForce)
{
    if (!farm.isInMarket())
        refuse(Text::tr("The farm is in no market."));
    Outcome outcome(Text::tr("The farm leaves the market."));
    if (byForce || farm.trading.cutOff) {
        if (hasAnythingAtStake(farm))
            outcome.warnings.append(Text::tr("Whatever is at the depot, or has been handed in, is lost."));
        leaveMarket(farm);
    } else if (hasAnythingAtStake(farm)) {
        refuse(labelOf(Objection::InEscrow));
    } else {
        sendOrRefuse(farm, {.ask = Ask::Leave});
    }
    return outcome;
}

Outcome orderSync(Farm& farm)
{
    if (farm.trading.cutOff)
        refuse(labelOf(Objection::Removed));
    return farm.isInMarket() ? Text::tr("The farm is up to date with its market.")
                             : Text::tr("The farm is in no market.");
}

QList<Action> tradeActions()
{
    const Parameter offer = argument("OFFER");
    const Parameter team = option("team", "FRIENDS");
    const Parameter horse = maybe(option("horse", "HORSE"));
    return {
        declare<neighboursOf>("neighbours", Text::tr("Whom you can trade with")),
        declare<offersOf>("offers", Text::tr("Offers, and how they stand")),
        declare<depotOf>("depot", Text::tr("What waits at the depot, and for the market")),
        declare<capsOf>("caps", Text::tr("What the steward and the groom may spend, and have spent")),
        declare<orderOffer>("offer", Text::tr("Offer a trade, once or for several rounds"),
                            {argument("NEIGHBOUR|anyone"), option("give", "GOODS"), option("want", "GOODS"),
                             maybe(option("rounds", "N")), team, flag("cart"), horse}),
        declare<orderAccept>("accept", Text::tr("Accept an offer, and name who hauls your side"),
                             {offer, team, flag("cart"), horse}),
        declare<orderDecline>("decline", Text::tr("Decline an offer"), {offer}),
        declare<orderWithdraw>("withdraw", Text::tr("Call off your offer, or an accepted trade"), {offer}),
        declare<orderCollect>("collect", Text::tr("Fetch what is yours from the depot"), {team, flag("cart"), horse}),
        declare<orderOfferHorse>("offer-horse", Text::tr("Offer a horse to a neighbour"),
                                 {argument("HORSE"), argument("NEIGHBOUR"), option("price", "N")}),
        declare<orderAcceptHorse>("accept-horse", Text::tr("Buy a neighbour's horse, and keep it a place"),
                                  {offer, team}),
        declare<orderSteward>("steward", Text::tr("Let a friend sell and shop within caps, or stop that"),
                              {argument("FRIEND|off"), maybe(option("sell", "GOODS")), maybe(option("keep", "GOODS")),
                               maybe(option("coins", "N")), maybe(option("feed", "N")), horse}),
        declare<orderJoin>("join", Text::tr("Join a market of real friends"),
                           {argument("INVITATION"), option("as", "NAME")}),
        declare<orderLeave>("leave", Text::tr("Leave the market; by force if it is gone for good"), {flag("force")}),
        declare<orderSync>("sync", Text::tr("Send what waits for the market, and get its news"))};
}

} // namespace petyard::farm
