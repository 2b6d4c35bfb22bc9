#include "farm/trade/Neighbours.h"

#include "farm/Stock.h"
#include "farm/trade/Exchange.h"
#include "farm/trade/Outbox.h"
#include "farm/trade/Pedigrees.h"

namespace petyard::farm {
namespace {

constexpr int week = 7;
constexpr int anyWeight = 1000;

/// One neighbour's turn.
struct Turn {
    const NeighbourKind& kind() const { return *withId(farm.rules->neighbours, self.id); }
    double luck(const char* purpose) const { return farm.luckOf(farm.day, qChecksum((self.id + purpose).toUtf8())); }
    template <typename List>
    auto anyOf(const List& list, const char* purpose) const
    {
        return list[static_cast<qsizetype>(luck(purpose) * static_cast<double>(list.size()))];
    }

    void ask(const Slip& slip)
    {
        const Receipt receipt = askAtHome(farm, self.id, slip);
        if (receipt.objection != Objection::None)
            return;
        add(self.goods, slip.goods, -1);
        add(self.goods, byGood(receipt.goods));
        std::erase_if(self.horses, [&slip](const Papers& papers) {
            return !slip.horses.empty() && papers.horse.id == slip.horses.front().horse.id;
        });
        self.horses.insert(self.horses.end(), receipt.horses.begin(), receipt.horses.end());
    }

    double worthOf(const Stock& goods, bool isReceived) const
    {
        const MarketRules& market = farm.rules->market;
        double worth = 0;
        for (const auto& [id, count] : goods.asKeyValueRange()) {
            const Good* good = withId(farm.rules->goods, id);
            // Below the stall's price for what the stall sells, or they would be a way to print coins.
            const double share = self.wants.contains(id) ? market.wantedPays : market.otherPays;
            worth += count * (good == nullptr   ? 1
                              : good->price > 0 ? good->price * (isReceived ? farm.rules->trade.resale : market.asks)
                                                : good->worth * (isReceived ? share : market.wantedPays));
        }
        return worth;
    }

    double worthOf(const Animal& horse) const
    {
        const HorseRules& horses = farm.rules->horses;
        const auto [strength, agility, intellect] = farm.kindOf(horse).stats;
        const double build =
            1.0 * (horse.strength + horse.agility + horse.intellect) / (strength + agility + intellect);
        return (0.8 * horses.price * build + (horse.trained ? 2 * horses.trainingPrice : 0) +
                (horse.schooled ? 2 * horses.ridingPrice : 0)) *
               horse.health / full;
    }

    /// Less what accepted trades will still take.
    bool canAfford(const Stock& side, int rounds) const
    {
        Stock left = self.goods;
        for (const Offer& offer : std::as_const(farm.trading.home.offers)) {
            if (offer.from == self.id || (offer.to == self.id && offer.state == OfferState::Accepted))
                add(left, offer.sideOf(self.id), -(offer.rounds - offer.done - (offer.hasSideOf(self.id) ? 1 : 0)));
        }
        add(left, side, -rounds);
        return std::ranges::all_of(side.keys(), [&left](const QString& key) { return left.value(key) >= 0; });
    }

    bool hasPlace() const
    {
        const auto comes = [this](const Offer& offer) {
            return offer.to == self.id && offer.state == OfferState::Accepted && !offer.horse.empty();
        };
        return std::ssize(self.horses) + std::ranges::count_if(std::as_const(farm.trading.home.offers), comes) <
               farm.rules->market.paddock;
    }

    bool likes(const Offer& offer) const
    {
        const double gained = offer.horse.empty() ? worthOf(offer.give, true)
                              : hasPlace()        ? worthOf(offer.horse.front().horse)
                                                  : 0;
        const double given = worthOf(offer.want, false);
        return gained >= given && given <= farm.rules->market.mostWorth && canAfford(offer.want, offer.rounds);
    }

    void trade()
    {
        const Exchange& home = farm.trading.home;
        for (const Offer& offer : home.offers.values()) {
            if (offer.state != OfferState::Open || offer.from != farm.trading.me ||
                !(offer.to.isEmpty() || offer.to == self.id))
                continue;
            if (const bool accepts = likes(offer); accepts || offer.to == self.id)
                ask({.ask = accepts ? Ask::Accept : Ask::Decline, .offer = {.id = offer.id}});
        }
        for (const Offer& offer : home.offers.values()) {
            if (offer.state == OfferState::Accepted && offer.involves(self.id) && !offer.hasSideOf(self.id))
                ask({.ask = Ask::Deposit,
                     .offer = {.id = offer.id, .done = offer.done},
                     .goods = offer.sideOf(self.id),
                     .horses = offer.from == self.id ? offer.horse : std::vector<Papers>()});
        }
        if (const Member member = home.members[self.id]; !member.depot.isEmpty() || !member.horses.empty())
            ask({.ask = Ask::Collect, .room = anyWeight, .places = farm.rules->market.paddock});
    }

    void post(const Offer& terms)
    {
        if (canAfford(terms.give, terms.rounds))
            ask({.ask = Ask::Post, .offer = terms});
    }

    /// What they bought is used up, and what they make and earn comes in, but never piles up.
    void restock()
    {
        Stock means = kind().makes;
        means["coins"] = farm.rules->market.purse;
        for (const Offer& offer : farm.trading.home.offers.values()) {
            if (offer.from == self.id && offer.state == OfferState::Open)
                ask({.ask = Ask::Withdraw, .offer = {.id = offer.id}});
            else if (offer.state == OfferState::Accepted && offer.involves(self.id))
                for (const auto& [key, count] : offer.sideOf(self.id).asKeyValueRange())
                    means[key] = std::max(means.value(key), self.goods.value(key));
        }
        self.goods = means;
        self.wants = {anyOf(kind().likes, "want"), anyOf(kind().likes, "other want")};
        self.wants.removeDuplicates();
    }

    void postOffers()
    {
        constexpr int usualWorth = 360;
        constexpr int mostPieces = 10;
        const Good& wanted = farm.good(self.wants.first());
        const Stock bought{{wanted.id, std::clamp(usualWorth / wanted.worth, 1, mostPieces)}};
        post({.give = {{"coins", qFloor(worthOf(bought, true))}},
              .want = bought,
              .rounds = luck("rounds") < 0.4 ? 3 : 1});
        const QString made = anyOf(kind().makes.keys(), "sale");
        const Stock sold{{made, kind().makes[made]}};
        post({.give = sold, .want = {{"coins", qCeil(worthOf(sold, false))}}});
    }

    /// From the end of the supplier's list, and never the last mare or the last stallion.
    void dealInHorses()
    {
        const MarketRules& market = farm.rules->market;
        if (farm.day < market.firstHorseDay || luck("horses") >= market.horseChance)
            return;
        if (!self.horses.empty() && (!hasPlace() || luck("sells") < 0.4)) {
            const Papers papers = self.horses.front();
            const bool isPromised =
                std::ranges::any_of(std::as_const(farm.trading.home.offers), [&papers](const Offer& offer) {
                    return !offer.horse.empty() && offer.horse.front().horse.id == papers.horse.id;
                });
            if (isPromised)
                return;
            if (luck("to whom") < 0.5)
                return post({.to = farm.trading.me,
                             .want = {{"coins", qCeil(1.2 * worthOf(papers.horse))}},
                             .horse = {papers}});
            ask({.ask = Ask::GiveBack, .horses = {papers}});
            return farm.note("supplier",
                             Text::tr("%1 has sold %2 back to the supplier.").arg(kind().name, papers.horse.name));
        }
        std::vector<Papers> free = suppliersHorses(farm);
        std::erase_if(free, [this](const Papers& papers) { return farm.tripOf(papers.horse.id) != nullptr; });
        const auto isSpare = [&free](const Papers& papers) {
            return std::ranges::count(free, papers.horse.mare, [](const Papers& each) { return each.horse.mare; }) > 1;
        };
        const auto choice = std::find_if(free.rbegin(), free.rend(), isSpare);
        const Stock price{{"coins", farm.rules->horses.price}};
        if (choice == free.rend() || !hasPlace() || farm.trading.home.supplier.away || !canAfford(price, 1))
            return;
        ask({.ask = Ask::Buy, .goods = price, .ids = {choice->horse.id}});
        farm.note("supplier", Text::tr("%1 has bought %2 from the supplier.").arg(kind().name, choice->horse.name));
    }

    Farm& farm;
    Neighbour& self;
};

void lookAround(Farm& farm)
{
    if (farm.trading.home.revision != farm.trading.seen.revision ||
        farm.trading.home.supplier.away != farm.trading.seen.supplierAway)
        see(farm, outlookFor(farm.trading.home, farm.trading.me));
}

} // namespace

void meetNeighbours(Farm& farm)
{
    Trading& trading = farm.trading;
    if (!trading.me.isEmpty())
        return;
    trading.me = "you";
    if (trading.neighbours.empty()) {
        trading.home.members[trading.me] = {trading.me, trading.me};
        for (const NeighbourKind& kind : farm.rules->neighbours) {
            trading.home.members[kind.id] = {kind.id, kind.name, true};
            Turn{farm, trading.neighbours.emplace_back(Neighbour{kind.id})}.restock();
        }
    }
    trading.answered = trading.home.members[trading.me].last;
    trading.seen = outlookFor(trading.home, trading.me);
}

void letNeighboursTrade(Farm& farm)
{
    if (farm.isInMarket())
        return;
    for (Neighbour& neighbour : farm.trading.neighbours)
        Turn{farm, neighbour}.trade();
    lookAround(farm);
}

void wakeNeighbours(Farm& farm)
{
    if (farm.isInMarket())
        return;
    const MarketRules& market = farm.rules->market;
    // For two days at a time.
    const bool isAway =
        farm.day >= market.firstHorseDay && farm.luckOf(farm.day / 2, qChecksum("supplier")) < market.awayChance;
    if (!std::exchange(farm.trading.home.supplier.away, isAway) && isAway && farm.topics.size() > 1)
        farm.note("supplier", labelOf(Objection::SupplierAway));
    int weekday = 0;
    for (Neighbour& neighbour : farm.trading.neighbours) {
        weekday += 2;
        if (farm.day % week != weekday)
            continue;
        Turn turn{farm, neighbour};
        turn.restock();
        turn.postOffers();
        turn.dealInHorses();
    }
    letNeighboursTrade(farm);
}

} // namespace petyard::farm
