#include "farm/trade/Deals.h"

#include "farm/Dispatch.h"
#include "farm/Fitness.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/Schedules.h"
#include "farm/Stock.h"
#include "farm/trade/Exchange.h"
#include "farm/trade/Outbox.h"
#include "farm/trade/Pedigrees.h"

namespace petyard::farm {
namespace {

bool isPending(const Farm& farm, const QString& offer)
{
    return std::ranges::any_of(farm.trading.outbox,
                               [&offer](const Entry& entry) { return entry.slip.offer.id == offer; });
}

bool isUnderWay(const Farm& farm, const QString& offer)
{
    return isPending(farm, offer) || std::ranges::any_of(farm.trips, [&offer](const Trip& trip) {
               return trip.offer == offer && trip.leg == Leg::Out;
           });
}

/// Fixes the haul's terms, and says them.
QStringList strikeDeal(Farm& farm, const Offer& offer, const Party& party)
{
    const Deal deal{offer.id, party, termsFor(farm, party)};
    const QString haul = checkHaul(farm, party, deal.terms, offer.sideOf(farm.trading.me));
    std::erase_if(farm.trading.deals, [&offer](const Deal& each) { return each.id == offer.id; });
    farm.trading.deals.push_back(deal);
    return {haul,
            Text::tr("The team sets off by itself when a round is ready, and brings back what is there by then.")};
}

/// Out of the purse, the store and the silo.
Stock packSide(Farm& farm, const Stock& side)
{
    Stock pieces;
    for (const auto& [good, count] : side.asKeyValueRange()) {
        if (good == u"coins") {
            withdraw(farm, count);
            add(pieces, good, count);
            continue;
        }
        const int fromSilo = good == u"hay" ? std::min(count, farm.silo) : 0;
        if (const int held = fromSilo + byGood(farm.store).value(good); held < count)
            refuse(Text::tr("That takes %1, and the store has %2.").arg(labelOf(*farm.rules, good, count)).arg(held));
        const Stock stored = humblestOf(*farm.rules, farm.store, good, count - fromSilo);
        farm.silo -= fromSilo;
        add(farm.store, stored, -1);
        add(pieces, stored);
        add(pieces, good, fromSilo);
    }
    return pieces;
}

Outcome sendSide(Farm& farm, const Offer& offer)
{
    const Trading& trading = farm.trading;
    demandGoodStanding(farm);
    const Deal* deal = withId(trading.deals, offer.id);
    if (deal == nullptr)
        refuse(Text::tr("Name a team to haul it."));
    const Stock pieces = packSide(farm, offer.sideOf(trading.me));
    const int places = static_cast<int>(offer.horse.size() + trading.seen.horses.size());
    Outcome outcome = sendToDepot(farm, deal->party, deal->terms, pieces, places);
    farm.trips.back().offer = offer.id;
    farm.trips.back().round = offer.done;
    Deal& kept = *withId(farm.trading.deals, offer.id);
    kept.nextDay = farm.day + 1;
    kept.waitsFor.clear();
    return outcome;
}

QString newsOf(const Farm& farm, const Offer& offer, const Offer* before)
{
    const QString& me = farm.trading.me;
    const QString other = nameOfMember(farm, offer.from == me ? offer.to : offer.from);
    if (before == nullptr)
        return offer.state == OfferState::Open && offer.from != me
                   ? Text::tr("A new offer. %1").arg(labelOf(farm, offer))
                   : QString();
    if (offer.done > before->done)
        return Text::tr("Both sides are in, and the trade with %1 is swapped.").arg(other);
    if (offer.state == before->state || (offer.from != me && offer.state != OfferState::Withdrawn))
        return {};
    return offer.state == OfferState::Accepted     ? Text::tr("%1 accepts your offer.").arg(other)
           : offer.state == OfferState::Declined   ? Text::tr("%1 declines your offer.").arg(other)
           : before->state == OfferState::Accepted ? Text::tr("The trade with %1 is called off.").arg(other)
                                                   : QString();
}

} // namespace

const Offer* liveOffer(const Farm& farm, const QString& id)
{
    const Offer* offer = withId(farm.trading.seen.offers, id);
    return offer != nullptr && offer->isLive() ? offer : nullptr;
}

QString nameOfMember(const Farm& farm, const QString& id)
{
    const Nameplate* other = withId(farm.trading.seen.others, id);
    return other != nullptr ? other->name : id.isEmpty() ? Text::tr("anyone") : Text::tr("a former member");
}

QString labelOf(const Farm& farm, const Offer& offer)
{
    const QString give = offer.horse.empty() ? labelOf(*farm.rules, offer.give) : offer.horse.front().horse.name;
    const QString want = labelOf(*farm.rules, offer.want);
    return offer.from == farm.trading.me
               ? Text::tr("You offer %1 to %2, for %3.").arg(give, nameOfMember(farm, offer.to), want)
               : Text::tr("%1 offers %2, for %3.").arg(nameOfMember(farm, offer.from), give, want);
}

QString faceOf(const Farm& farm, const Offer& offer)
{
    const QString& other = offer.from == farm.trading.me ? offer.to : offer.from;
    return farm.isInMarket() || other.isEmpty() ? "home" : other;
}

const Offer* offerOfHorse(const Farm& farm, const QString& horse)
{
    const auto isOfIt = [&](const Offer& offer) {
        return offer.isLive() && offer.from == farm.trading.me && !offer.horse.empty() &&
               localId(farm, offer.horse.front().horse.id) == horse;
    };
    for (const Entry& entry : farm.trading.outbox) {
        if (entry.slip.ask == Ask::Post && isOfIt(entry.slip.offer))
            return &entry.slip.offer;
    }
    const auto found = std::ranges::find_if(farm.trading.seen.offers, isOfIt);
    return found == farm.trading.seen.offers.end() ? nullptr : &*found;
}

int horsesExpected(const Farm& farm)
{
    const Trading& trading = farm.trading;
    const auto mayCome = [&trading](const Offer& offer) {
        return offer.isLive() && !offer.horse.empty() &&
               (offer.from == trading.me
                    ? offer.giveIn
                    : offer.state == OfferState::Accepted || withId(trading.deals, offer.id) != nullptr);
    };
    return static_cast<int>(std::ssize(trading.seen.horses) + std::ranges::count_if(trading.seen.offers, mayCome));
}

Outcome makeOffer(Farm& farm, Offer terms, const Party& party)
{
    demandGoodStanding(farm);
    terms.from = farm.trading.me;
    terms.id = offerIdOf(terms.from, nextNumber(farm));
    Outcome outcome(labelOf(farm, terms), {}, {{"id", terms.id}});
    outcome.terms = strikeDeal(farm, terms, party);
    if (terms.rounds > 1)
        outcome.terms.prepend(Text::tr("Rounds: %1.").arg(terms.rounds));
    sendOrRefuse(farm, {.ask = Ask::Post, .offer = terms});
    return outcome;
}

Outcome offerHorse(Farm& farm, const Animal& horse, const QString& to, int price)
{
    demandGoodStanding(farm);
    demandUnpromised(farm, horse);
    if (!horse.isStabled())
        refuse(Text::tr("%1 is out with a team, and cannot be sold until home.").arg(horse.name));
    const QString& me = farm.trading.me;
    const Offer terms{.id = offerIdOf(me, nextNumber(farm)),
                      .from = me,
                      .to = to,
                      .want = {{"coins", price}},
                      .horse = {papersOf(farm, horse)}};
    Outcome outcome(labelOf(farm, terms), {}, {{"id", terms.id}});
    outcome.terms.append(
        Text::tr("It stays at home, and does no work, until the buyer consents. Then a drover takes it to the depot."));
    sendOrRefuse(farm, {.ask = Ask::Post, .offer = terms});
    return outcome;
}

Outcome acceptOffer(Farm& farm, const Offer& offer, const Party& party)
{
    demandGoodStanding(farm);
    if (offer.state != OfferState::Open || offer.from == farm.trading.me || isPending(farm, offer.id))
        refuse(labelOf(Objection::NotNow));
    if (!offer.horse.empty()) {
        demandHusbandry(farm);
        demandPlaces(farm, 1);
    }
    Outcome outcome(Text::tr("You accept. %1").arg(labelOf(farm, offer)), {}, {{"id", offer.id}});
    outcome.terms = strikeDeal(farm, offer, party);
    if (offer.rounds > 1)
        outcome.terms.prepend(Text::tr("Rounds: %1.").arg(offer.rounds));
    sendOrRefuse(farm, {.ask = Ask::Accept, .offer = {.id = offer.id}});
    return outcome;
}

Outcome closeOffer(Farm& farm, const Offer& offer, Ask ask)
{
    if (ask == Ask::Decline && offer.to != farm.trading.me)
        refuse(Text::tr("Only an offer made to you can be declined."));
    Outcome outcome(Text::tr("The offer is off."));
    if (offer.hasSideOf(farm.trading.me))
        outcome.terms.append(Text::tr("Your side waits at the depot, for a team to collect."));
    sendOrRefuse(farm, {.ask = ask, .offer = {.id = offer.id}});
    return outcome;
}

Outcome haul(Farm& farm, const Offer& offer, const std::optional<Party>& party)
{
    if (!offer.horse.empty() && offer.from == farm.trading.me)
        refuse(Text::tr(
            "It stays at home, and does no work, until the buyer consents. Then a drover takes it to the depot."));
    if (offer.state != OfferState::Accepted)
        refuse(Text::tr("That offer has not been accepted yet."));
    if (offer.hasSideOf(farm.trading.me) || isUnderWay(farm, offer.id))
        refuse(Text::tr("Your side of this round is at the depot, or on its way."));
    if (party)
        strikeDeal(farm, offer, *party);
    return sendSide(farm, offer);
}

Outcome haulAhead(Farm& farm, Offer offer)
{
    offer.to = farm.trading.me;
    return sendSide(farm, offer);
}

Outcome collect(Farm& farm, const Party& party)
{
    const Outlook& seen = farm.trading.seen;
    if (seen.depot.isEmpty() && seen.horses.empty())
        refuse(Text::tr("The depot has nothing of yours."));
    return sendToDepot(farm, party, termsFor(farm, party), {}, static_cast<int>(seen.horses.size()));
}

void runDeals(Farm& farm)
{
    for (const Deal& deal : std::vector(farm.trading.deals)) {
        const Offer* offer = liveOffer(farm, deal.id);
        if (offer == nullptr || offer->state != OfferState::Accepted || offer->hasSideOf(farm.trading.me) ||
            isUnderWay(farm, deal.id) || farm.day < deal.nextDay)
            continue;
        keepUp(farm, deal.party);
        try {
            Farm attempt = farm;
            attempt.note("waystation", sendSide(attempt, *offer).message);
            farm = attempt;
        } catch (const Refusal& refusal) {
            if (std::exchange(withId(farm.trading.deals, deal.id)->waitsFor, refusal.reason) != refusal.reason)
                farm.note("waystation", Text::tr("A round of trade waits. %1").arg(refusal.reason));
        }
    }
}

void settleDeals(Farm& farm)
{
    Trading& trading = farm.trading;
    std::erase_if(trading.deals, [&farm](const Deal& deal) {
        return (liveOffer(farm, deal.id) == nullptr && !isPending(farm, deal.id)) || !isWhole(farm, deal.party);
    });
    const auto isDue = [&](const Offer& offer) {
        if (offer.horse.empty() || !offer.isLive() || offer.from != trading.me || offer.giveIn ||
            isPending(farm, offer.id) || trading.cutOff)
            return false;
        const Animal* horse = withId(farm.animals, localId(farm, offer.horse.front().horse.id));
        return horse == nullptr || !horse->isOwned() || (offer.state == OfferState::Accepted && horse->isStabled());
    };
    const auto due = std::ranges::find_if(trading.seen.offers, isDue);
    if (due == trading.seen.offers.end())
        return;
    const Offer offer = *due;
    const Animal* horse = withId(farm.animals, localId(farm, offer.horse.front().horse.id));
    if (horse == nullptr || !horse->isOwned()) {
        send(farm, {.ask = Ask::Withdraw, .offer = {.id = offer.id}});
    } else {
        farm.note("supplier", Text::tr("A drover takes %1 to the depot.").arg(horse->name));
        send(farm, {.ask = Ask::Deposit, .offer = {.id = offer.id}, .horses = {papersOf(farm, *horse)}});
    }
}

void callAtDepot(Farm& farm, Trip& trip)
{
    trip.waits = true;
    Stock side = trip.crate;
    add(side, "coins", trip.coins);
    // A farm that has caught up may find its load gone, or the round over.
    const Offer* offer = liveOffer(farm, trip.offer);
    if (offer != nullptr && offer->done == trip.round && !offer->hasSideOf(farm.trading.me) &&
        byGood(side) == offer->sideOf(farm.trading.me)) {
        trip.crate.clear();
        trip.coins = 0;
        send(farm, {.ask = Ask::Deposit, .offer = {.id = trip.offer, .done = trip.round}, .goods = side}, trip.id);
    }
    const int room =
        std::max(trip.terms.load - weightOf(*farm.rules, trip.cargo) - weightOf(*farm.rules, trip.crate), 0);
    send(farm, {.ask = Ask::Collect, .room = room, .places = trip.places}, trip.id);
}

void noteTradeNews(Farm& farm, const Outlook& before)
{
    for (const Offer& offer : std::vector(farm.trading.seen.offers)) {
        const QString news = newsOf(farm, offer, withId(before.offers, offer.id));
        // A busy market would fill the report.
        if (!news.isEmpty() && (offer.involves(farm.trading.me) || !farm.isInMarket()))
            farm.note(faceOf(farm, offer), news);
    }
}

} // namespace petyard::farm
