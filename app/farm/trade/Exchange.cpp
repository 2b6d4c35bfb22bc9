#include "farm/trade/Exchange.h"

#include "farm/Stock.h"
#include "farm/trade/Soundness.h"

namespace petyard::farm {
namespace {

constexpr int mostLiveOffers = 20;
constexpr int mostReserved = 6;
constexpr size_t closedKept = 6;
/// Far below what an int holds, so that no sum overflows.
constexpr int mostHeld = 1'000'000;

void closeOffer(Exchange& exchange, const QString& id, OfferState state)
{
    Offer offer = exchange.offers.take(id);
    Member& maker = exchange.members[offer.from];
    add(maker.depot, std::exchange(offer.given, {}));
    if (offer.giveIn && !offer.horse.empty())
        maker.horses.push_back(offer.horse.front());
    if (offer.wantIn)
        add(exchange.members[offer.to].depot, std::exchange(offer.paid, {}));
    offer.giveIn = offer.wantIn = false;
    offer.state = state;
    for (const QString& party : {offer.from, offer.to}) {
        if (party.isEmpty())
            continue;
        std::vector<Offer>& closed = exchange.members[party].closed;
        closed.push_back(offer);
        if (closed.size() > closedKept)
            closed.erase(closed.begin());
    }
}

/// One slip, on a copy of the exchange.
struct Counter {
    Objection post()
    {
        const Offer& terms = slip.offer;
        const auto partner = exchange.members.constFind(terms.to);
        if (!terms.to.isEmpty() && (partner == exchange.members.cend() || partner->gone || terms.to == me))
            return Objection::NoSuchMember;
        if (std::ranges::count(std::as_const(exchange.offers), me, &Offer::from) >= mostLiveOffers)
            return Objection::TooMany;
        const QString id = offerIdOf(me, exchange.members[me].last);
        exchange.offers[id] = {id, me, terms.to, terms.give, terms.want, terms.horse, terms.rounds};
        return Objection::None;
    }

    /// An offer between others is treated as none, so that its id tells nothing.
    Objection actOnOffer()
    {
        const auto found = exchange.offers.find(slip.offer.id);
        const bool takesPublic = found != exchange.offers.end() && found->to.isEmpty() && slip.ask == Ask::Accept;
        if (found == exchange.offers.end() || !(found->involves(me) || takesPublic))
            return Objection::NoSuchOffer;
        Offer& offer = *found;
        if (slip.ask == Ask::Deposit)
            return deposit(offer);
        const bool isToAnswer = offer.state == OfferState::Open && offer.from != me;
        if (isToAnswer == (slip.ask == Ask::Withdraw))
            return Objection::NotNow;
        if (slip.ask == Ask::Accept)
            std::tie(offer.to, offer.state) = std::pair(me, OfferState::Accepted);
        else
            closeOffer(exchange, slip.offer.id,
                       slip.ask == Ask::Decline ? OfferState::Declined : OfferState::Withdrawn);
        return Objection::None;
    }

    Objection deposit(Offer& offer)
    {
        const bool isMaker = offer.from == me;
        if (offer.state != OfferState::Accepted || offer.hasSideOf(me) || slip.offer.done != offer.done)
            return Objection::NotNow;
        const bool takesHorse = isMaker && !offer.horse.empty();
        if (byGood(slip.goods) != offer.sideOf(me) || slip.horses.empty() == takesHorse ||
            (takesHorse &&
             (slip.horses.front().horse.id != offer.horse.front().horse.id || holds(slip.horses.front()))))
            return Objection::Unsound;
        if (takesHorse)
            offer.horse = slip.horses;
        (isMaker ? offer.given : offer.paid) = slip.goods;
        (isMaker ? offer.giveIn : offer.wantIn) = true;
        book(slip.goods, slip.horses, 1);
        for (const auto& [key, count] : std::as_const(exchange.books).asKeyValueRange()) {
            if (count / (key == u"coins" ? 1000 : 1) >= mostHeld)
                return Objection::TooMany;
        }
        if (offer.giveIn && offer.wantIn)
            swap(offer);
        return Objection::None;
    }

    void swap(Offer& offer)
    {
        Member& taker = exchange.members[offer.to];
        add(taker.depot, std::exchange(offer.given, {}));
        taker.horses.insert(taker.horses.end(), offer.horse.begin(), offer.horse.end());
        add(exchange.members[offer.from].depot, std::exchange(offer.paid, {}));
        offer.giveIn = offer.wantIn = false;
        if (++offer.done == offer.rounds)
            closeOffer(exchange, slip.offer.id, OfferState::Done);
    }

    Objection collect()
    {
        Member& member = exchange.members[me];
        int room = slip.room;
        for (const QString& key : member.depot.keys()) {
            const int weight = key == u"coins" ? 0 : Item::of(rules, key).good->weight;
            const int count = weight == 0 ? member.depot[key] : std::min(member.depot[key], room / weight);
            add(receipt.goods, key, count);
            add(member.depot, key, -count);
            room -= count * weight;
        }
        const auto end = member.horses.begin() + std::min<qsizetype>(slip.places, std::ssize(member.horses));
        receipt.horses.assign(member.horses.begin(), end);
        member.horses.erase(member.horses.begin(), end);
        book(receipt.goods, receipt.horses, -1);
        return Objection::None;
    }

    Objection reserveOrBuy()
    {
        Supplier& supplier = exchange.supplier;
        if (supplier.away)
            return Objection::SupplierAway;
        for (const QString& id : slip.ids) {
            const auto horse =
                std::ranges::find(supplier.horses, id, [](const Papers& papers) { return papers.horse.id; });
            if (horse == supplier.horses.end() || supplier.reserved.value(id, me) != me)
                return Objection::HorseGone;
            supplier.reserved[id] = me;
            if (slip.ask == Ask::Buy) {
                receipt.horses.push_back(*horse);
                supplier.horses.erase(horse);
                supplier.reserved.remove(id);
            }
        }
        if (slip.ask == Ask::Buy &&
            slip.goods != Stock{{"coins", static_cast<int>(slip.ids.size()) * rules.horses.price}})
            return Objection::Unsound;
        return supplier.reserved.keys(me).size() > mostReserved ? Objection::TooMany : Objection::None;
    }

    Objection release()
    {
        exchange.supplier.reserved.removeIf(
            [this](auto each) { return each.value() == me && slip.ids.contains(each.key()); });
        return Objection::None;
    }

    Objection giveBack()
    {
        constexpr size_t mostStabled = 100;
        if (slip.horses.empty() || holds(slip.horses.front()))
            return Objection::Unsound;
        exchange.supplier.horses.push_back(slip.horses.front());
        return exchange.supplier.horses.size() > mostStabled ? Objection::TooMany : Objection::None;
    }

    Objection leave()
    {
        removeMember(exchange, me);
        const Member& member = exchange.members[me];
        return member.depot.isEmpty() && member.horses.empty() ? Objection::None : Objection::InEscrow;
    }

    Objection serve()
    {
        switch (slip.ask) {
        case Ask::Post:
            return post();
        case Ask::Collect:
            return collect();
        case Ask::Reserve:
        case Ask::Buy:
            return reserveOrBuy();
        case Ask::Release:
            return release();
        case Ask::GiveBack:
            return giveBack();
        case Ask::Leave:
            return leave();
        default:
            return actOnOffer();
        }
    }

    bool holds(const Papers& papers) const
    {
        const auto has = [&papers](const std::vector<Papers>& horses) {
            return std::ranges::any_of(horses,
                                       [&papers](const Papers& each) { return each.horse.id == papers.horse.id; });
        };
        return has(exchange.supplier.horses) || std::ranges::any_of(exchange.members, has, &Member::horses) ||
               std::ranges::any_of(exchange.offers,
                                   [&has](const Offer& offer) { return offer.giveIn && has(offer.horse); });
    }

    void book(const Stock& goods, const std::vector<Papers>& horses, int sign)
    {
        add(exchange.books, byGood(goods), sign);
        add(exchange.books, "horses", sign * static_cast<int>(horses.size()));
    }

    const Rules& rules;
    Exchange exchange;
    const QString& me;
    const Slip& slip;
    Receipt receipt{};
};

} // namespace

Answered answer(const Rules& rules, const Exchange& exchange, const QString& member, const Slip& slip)
{
    if (!exchange.members.contains(member) || exchange.members[member].gone)
        return {exchange, {Objection::Stranger}};
    Exchange numbered = exchange;
    ++numbered.members[member].last;
    ++numbered.revision;
    Counter counter{rules, numbered, member, slip};
    const Objection objection = isSound(rules, slip) ? counter.serve() : Objection::Unsound;
    return objection == Objection::None ? Answered{counter.exchange, counter.receipt} : Answered{numbered, {objection}};
}

Outlook outlookFor(const Exchange& exchange, const QString& member)
{
    const Member me = exchange.members[member];
    Outlook outlook{.revision = exchange.revision,
                    .last = me.last,
                    .depot = me.depot,
                    .horses = me.horses,
                    .supplierAway = exchange.supplier.away};
    for (const Member& other : exchange.members) {
        if (other.id != member && !other.gone)
            outlook.others.push_back({other.id, other.name, other.computer});
    }
    std::ranges::copy_if(exchange.offers, std::back_inserter(outlook.offers),
                         [&member](const Offer& offer) { return offer.involves(member) || offer.to.isEmpty(); });
    outlook.offers.insert(outlook.offers.end(), me.closed.rbegin(), me.closed.rend());
    std::ranges::copy_if(exchange.supplier.horses, std::back_inserter(outlook.forSale), [&](const Papers& papers) {
        return exchange.supplier.reserved.value(papers.horse.id, member) == member;
    });
    return outlook;
}

QString offerIdOf(const QString& member, int number)
{
    return QString("offer-%1-%2").arg(member).arg(number);
}

void removeMember(Exchange& exchange, const QString& member)
{
    for (const Offer& offer : exchange.offers.values()) {
        if (offer.involves(member))
            closeOffer(exchange, offer.id, OfferState::Withdrawn);
    }
    exchange.supplier.reserved.removeIf([&member](auto each) { return each.value() == member; });
    exchange.members[member].gone = true;
    ++exchange.revision;
}

Stock heldAt(const Exchange& exchange)
{
    Stock held;
    for (const Member& member : exchange.members) {
        add(held, byGood(member.depot));
        add(held, "horses", static_cast<int>(member.horses.size()));
    }
    for (const Offer& offer : exchange.offers) {
        add(held, byGood(offer.given));
        add(held, byGood(offer.paid));
        add(held, "horses", offer.giveIn ? static_cast<int>(offer.horse.size()) : 0);
    }
    return held;
}

QString labelOf(Objection objection)
{
    const QStringList labels{
        {},
        Text::tr("The market does not take those goods or amounts."),
        Text::tr("That offer is gone, or is not for you."),
        Text::tr("That neighbour is not in the market."),
        Text::tr("That offer is past that step, or not yet at it."),
        Text::tr("That is more than the market holds for one farm."),
        Text::tr("Someone else has that horse, or has reserved it."),
        Text::tr("The supplier is away for now, and sells nothing."),
        Text::tr("The depot still has something of yours. Withdraw and collect it first."),
        Text::tr("The market does not know this farm's key. Ask its host for a new invitation."),
        Text::tr("This farm is no longer a member of the market."),
        Text::tr("That invitation has been used, or is not for this farm."),
        Text::tr("That name is taken, or cannot be used."),
        Text::tr("The market and this Petyard speak different versions. Update the older one."),
        Text::tr("The message was malformed."),
        Text::tr("The message was too large."),
        Text::tr("Too many requests. Try again in a moment."),
        Text::tr("The market has forgotten some of this farm's trades. Its host may have restored an old copy."),
        Text::tr("The market cannot save just now. Nothing has changed."),
        Text::tr("The farm first had to catch up with the market. Try again.")};
    return labels.at(static_cast<int>(objection));
}

} // namespace petyard::farm
