#include "farm/trade/Outbox.h"

#include "farm/Flock.h"
#include "farm/Stock.h"
#include "farm/Travel.h"
#include "farm/trade/Deals.h"
#include "farm/trade/Exchange.h"
#include "farm/trade/Neighbours.h"
#include "farm/trade/Pedigrees.h"
#include "farm/trade/Soundness.h"

namespace petyard::farm {
namespace {

QString reasonOf(const Slip& slip, bool isForHorses)
{
    if (slip.ask == Ask::Buy)
        return isForHorses ? "supplier" : "horses";
    return slip.ask == Ask::GiveBack ? "sold" : "traded";
}

/// To the team that waits, or with none, home by a runner, even past the store's limit.
void receive(Farm& farm, const Entry& entry, const Stock& goods, const std::vector<Papers>& horses)
{
    Trip* team = withId(farm.trips, entry.trip);
    team = team != nullptr && team->waits ? team : nullptr;
    for (const auto& [key, count] : goods.asKeyValueRange()) {
        book(farm, key, count, reasonOf(entry.slip, false));
        if (key == u"coins")
            (team != nullptr ? team->coins : farm.coins) += count;
        else
            add(team != nullptr ? team->crate : farm.store, key, count);
    }
    for (const Papers& papers : horses)
        welcomeHorse(farm, papers, team, reasonOf(entry.slip, true));
}

/// Takes up to that much from a stock, and gives what is still wanted.
int takeFrom(Farm& farm, Stock& stock, const QString& good, int count)
{
    const Stock pieces = humblestOf(*farm.rules, stock, good, count);
    add(stock, pieces, -1);
    return count - byGood(pieces).value(good);
}

void conclude(Farm& farm, const Entry& entry)
{
    const Slip& slip = entry.slip;
    const Receipt& receipt = entry.receipt;
    const bool isRefused = receipt.objection != Objection::None;
    receive(farm, entry, isRefused ? slip.goods : receipt.goods, isRefused ? slip.horses : receipt.horses);
    if (!isRefused && slip.ask == Ask::GiveBack)
        earn(farm, priceOf(farm, slip.horses.front().horse), "animals sold");
    if (isRefused && (slip.ask == Ask::Post || slip.ask == Ask::Accept))
        std::erase_if(farm.trading.deals, [&slip](const Deal& deal) { return deal.id == slip.offer.id; });
    if (Trip* team = withId(farm.trips, entry.trip))
        hearFromMarket(farm, *team, slip.ask, receipt);
    if (!isRefused && slip.ask == Ask::Leave)
        leaveMarket(farm);
}

/// A slip that this farm sent before it was restored, or that a copy of it sent.
void replay(Farm& farm, const Entry& entry)
{
    if (entry.receipt.objection != Objection::None)
        return;
    const Stock given = byGood(entry.slip.goods);
    for (auto [good, left] : given.toStdMap()) {
        const int count = left;
        // First from the team that is on its way with the same load.
        for (Trip& trip : farm.trips) {
            if (entry.slip.ask == Ask::Buy ? marketIds(farm, trip.wanted) != entry.slip.ids
                                           : trip.offer != entry.slip.offer.id)
                continue;
            const int coins = good == u"coins" ? std::min(left, trip.coins) : 0;
            trip.coins -= coins;
            left = takeFrom(farm, trip.crate, good, left - coins);
        }
        book(farm, good, -count, reasonOf(entry.slip, false));
        // What is owed stands to the farm's credit, until it is paid.
        book(farm, good, left, "traded");
        add(farm.trading.owes, good, left);
    }
    for (const Papers& papers : entry.slip.horses)
        seeHorseOff(farm, localId(farm, papers.horse.id), reasonOf(entry.slip, true));
    conclude(farm, {.slip = entry.slip, .receipt = entry.receipt});
}

void bounceOutbox(Farm& farm, Objection objection)
{
    for (Entry& entry : std::exchange(farm.trading.outbox, {})) {
        entry.receipt = {objection};
        conclude(farm, entry);
    }
}

/// False if the history had something that the farm had missed.
bool takeEntry(Farm& farm, const Entry& told, QStringList& objections)
{
    Trading& trading = farm.trading;
    ++trading.answered;
    if (trading.outbox.empty() || trading.outbox.front().slip != told.slip) {
        if (!trading.outbox.empty())
            objections.append(labelOf(Objection::FarmBehind));
        bounceOutbox(farm, Objection::FarmBehind);
        replay(farm, told);
        return false;
    }
    Entry entry = trading.outbox.front();
    trading.outbox.erase(trading.outbox.begin());
    entry.receipt = told.receipt;
    if (entry.receipt.objection != Objection::None)
        objections.append(labelOf(entry.receipt.objection));
    conclude(farm, entry);
    return true;
}

} // namespace

int nextNumber(const Farm& farm)
{
    return farm.trading.answered + static_cast<int>(farm.trading.outbox.size()) + 1;
}

Objection send(Farm& farm, const Slip& slip, const QString& trip)
{
    Entry entry{.number = nextNumber(farm), .slip = slip, .trip = trip};
    for (const auto& [key, count] : slip.goods.asKeyValueRange())
        book(farm, key, -count, reasonOf(slip, false));
    for (const Papers& papers : slip.horses)
        seeHorseOff(farm, localId(farm, papers.horse.id), reasonOf(slip, true));
    if (farm.trading.cutOff) {
        entry.receipt = {Objection::Removed};
        conclude(farm, entry);
    } else if (farm.isInMarket()) {
        farm.trading.outbox.push_back(entry);
    } else {
        entry.receipt = askAtHome(farm, farm.trading.me, slip);
        ++farm.trading.answered;
        conclude(farm, entry);
        see(farm, outlookFor(farm.trading.home, farm.trading.me));
    }
    return entry.receipt.objection;
}

void sendOrRefuse(Farm& farm, const Slip& slip)
{
    const Objection objection = isSound(*farm.rules, slip) ? send(farm, slip) : Objection::Unsound;
    if (objection != Objection::None)
        refuse(labelOf(objection));
}

void demandGoodStanding(const Farm& farm)
{
    if (farm.trading.cutOff)
        refuse(labelOf(Objection::Removed));
    if (!farm.trading.owes.isEmpty())
        refuse(
            Text::tr(
                "The farm owes %1 from trades made before it was restored. It trades again once it has that to give.")
                .arg(labelOf(*farm.rules, farm.trading.owes)));
}

Receipt askAtHome(Farm& farm, const QString& member, const Slip& slip)
{
    Exchange& home = farm.trading.home;
    const bool meetsSupplier = slip.ask >= Ask::Reserve;
    if (meetsSupplier)
        home.supplier.horses = suppliersHorses(farm);
    const Answered answered = answer(*farm.rules, home, member, slip);
    home = answered.exchange;
    if (meetsSupplier)
        showSuppliersHorses(farm, std::exchange(home.supplier.horses, {}));
    return answered.receipt;
}

void see(Farm& farm, Outlook outlook)
{
    if (farm.isInMarket())
        showSuppliersHorses(farm, std::exchange(outlook.forSale, {}));
    const Outlook before = std::exchange(farm.trading.seen, outlook);
    noteTradeNews(farm, before);
}

Postbag postbagOf(const Farm& farm)
{
    Postbag postbag{.answered = farm.trading.answered};
    for (const Entry& entry : farm.trading.outbox) {
        if (std::ssize(postbag.outbox) < mostEntriesSent)
            postbag.outbox.push_back({entry.number, entry.slip});
    }
    return postbag;
}

Outcome takeTidings(Farm& farm, const Tidings& tidings)
{
    const Rules& rules = *farm.rules;
    Trading& trading = farm.trading;
    const auto makesSense = [&rules](const Entry& entry) {
        return entry.receipt.objection != Objection::None ||
               (isSound(rules, entry.slip) && isSound(rules, entry.receipt) &&
                (entry.slip.ask != Ask::GiveBack || !entry.slip.horses.empty()));
    };
    const auto isThisMarket = [&] { return tidings.market == trading.market && tidings.member == trading.me; };
    if (!isThisMarket() || !isSound(rules, tidings.outlook) || !std::ranges::all_of(tidings.history, makesSense))
        refuse(labelOf(Objection::Malformed));
    QStringList objections;
    bool wasBehind = false;
    for (const Entry& entry : tidings.history) {
        // An answer that comes twice is taken once.
        if (isThisMarket() && entry.number == trading.answered + 1)
            wasBehind |= !takeEntry(farm, entry, objections);
    }
    for (const QString& objection : std::as_const(objections))
        farm.note("waystation", objection);
    if (wasBehind)
        farm.note("waystation", Text::tr("The farm has caught up with trades that it had missed."));
    if (isThisMarket() && tidings.outlook.last == trading.answered) {
        if (tidings.objection == Objection::Removed) {
            bounceOutbox(farm, Objection::Removed);
            trading.cutOff = true;
            objections.append(labelOf(Objection::Removed));
        }
        if (tidings.outlook.revision >= trading.seen.revision)
            see(farm, tidings.outlook);
    }
    return {Text::tr("The farm is up to date with its market."), objections};
}

void payDebts(Farm& farm)
{
    Stock& owes = farm.trading.owes;
    for (const QString& good : owes.keys()) {
        const int owed = owes[good];
        // Coins and hay lie outside the store.
        int nothing = 0;
        int& loose = good == u"coins" ? farm.coins : good == u"hay" ? farm.silo : nothing;
        const int taken = std::min(owed, loose);
        loose -= taken;
        const int paid = owed - takeFrom(farm, farm.store, good, owed - taken);
        book(farm, good, -paid, "traded");
        add(owes, good, -paid);
    }
}

QString membershipOf(const QString& market, const QString& member)
{
    return market + '/' + member;
}

void enterMarket(Farm& farm, const QString& market, const QString& member)
{
    Trading& trading = farm.trading;
    trading.home.supplier.horses = suppliersHorses(farm);
    showSuppliersHorses(farm, {});
    trading = {.home = trading.home,
               .neighbours = trading.neighbours,
               .market = market,
               .me = member,
               .former = trading.former,
               .owes = trading.owes};
}

void leaveMarket(Farm& farm)
{
    Trading& trading = farm.trading;
    for (Trip& trip : farm.trips) {
        if (trip.leg == Leg::Out && trip.purpose != Purpose::Sale)
            turnTeamBack(farm, trip);
    }
    trading = {.home = trading.home,
               .neighbours = trading.neighbours,
               .former = trading.former << membershipOf(trading.market, trading.me),
               .owes = trading.owes};
    trading.home.supplier.reserved.clear();
    showSuppliersHorses(farm, std::exchange(trading.home.supplier.horses, {}));
    meetNeighbours(farm);
}

} // namespace petyard::farm
