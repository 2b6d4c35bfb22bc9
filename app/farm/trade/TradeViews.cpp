#include "farm/trade/TradeViews.h"

#include "farm/Labels.h"
#include "farm/PetViews.h"
#include "farm/Stock.h"
#include "farm/trade/Deals.h"
#include "farm/trade/Exchange.h"

namespace petyard::farm {
namespace {

QString standingOf(const Farm& farm, const Offer& offer)
{
    const QString& me = farm.trading.me;
    if (offer.state != OfferState::Accepted) {
        return QStringList{offer.from == me ? Text::tr("Waiting for an answer.") : QString(),
                           {},
                           Text::tr("Done."),
                           Text::tr("Declined."),
                           Text::tr("Withdrawn.")}
            .at(static_cast<int>(offer.state));
    }
    const Deal* deal = withId(farm.trading.deals, offer.id);
    if (offer.hasSideOf(me))
        return Text::tr("Your side is at the depot. Theirs is still to come.");
    if (std::ranges::count(farm.trips, offer.id, &Trip::offer) > 0)
        return labelOf(Spot::Road);
    return deal == nullptr            ? Text::tr("Name a team to haul it.")
           : deal->waitsFor.isEmpty() ? Text::tr("Accepted.")
                                      : Text::tr("A round of trade waits. %1").arg(deal->waitsFor);
}

OfferView offerRow(const Farm& farm, const Offer& offer)
{
    const QString& me = farm.trading.me;
    const auto wordFor = [&](const QString& id) {
        return id == me ? "you" : id.isEmpty() ? "anyone" : nameOfMember(farm, id);
    };
    const bool isMine = offer.from == me;
    const bool isToAnswer = offer.state == OfferState::Open && !isMine;
    QStringList lines{standingOf(farm, offer)};
    if (offer.rounds > 1)
        lines.append(Text::tr("Rounds done: %1 of %2.").arg(offer.done).arg(offer.rounds));
    const Animal* horse = offer.horse.empty() ? nullptr : &offer.horse.front().horse;
    if (horse != nullptr)
        lines.append(stageOf(farm, *horse) + " · " +
                     Text::tr("Strength %1 · Agility %2 · Intellect %3")
                         .arg(horse->strength)
                         .arg(horse->agility)
                         .arg(horse->intellect) +
                     " · " + (horse->trained ? Text::tr("Trained for the road") : Text::tr("Untrained")));
    return {.id = offer.id,
            .name = labelOf(farm, offer),
            .from = wordFor(offer.from),
            .to = wordFor(offer.to),
            .give = offer.give,
            .want = offer.want,
            .horse = horse != nullptr ? horse->name : QString(),
            .rounds = offer.rounds,
            .roundsDone = offer.done,
            .state = nameOf(offer.state),
            .yours = isMine,
            .summary = lines.join(' ').trimmed(),
            .face = horse != nullptr ? QString() : faceOf(farm, offer),
            .sheet = horse != nullptr ? sheetOf(farm, *horse) : QString(),
            .canAccept = isToAnswer,
            .canDecline = isToAnswer && offer.to == me,
            .canWithdraw = offer.isLive() && !isToAnswer,
            .canHaul = offer.state == OfferState::Accepted && !offer.hasSideOf(me) && !(isMine && horse != nullptr) &&
                       std::ranges::count(farm.trips, offer.id, &Trip::offer) == 0};
}

} // namespace

QList<NeighbourView> neighboursOf(const Farm& farm)
{
    QList<NeighbourView> views;
    for (const Nameplate& other : farm.trading.seen.others) {
        const Neighbour* neighbour = farm.isInMarket() ? nullptr : withId(farm.trading.neighbours, other.id);
        NeighbourView& view = views.emplace_back(NeighbourView{other.id, other.name, neighbour != nullptr});
        if (neighbour == nullptr)
            continue;
        view.wants = neighbour->wants;
        QStringList names;
        for (const QString& good : neighbour->wants)
            names.append(farm.good(good).name);
        view.summary = withId(farm.rules->neighbours, other.id)->note + ' ' +
                       Text::tr("Computer-run. Wants this week: %1. Has %2 coins.")
                           .arg(names.join(", "))
                           .arg(neighbour->goods.value("coins"));
    }
    return views;
}

QList<OfferView> offersOf(const Farm& farm)
{
    QList<OfferView> views;
    for (const Entry& entry : farm.trading.outbox) {
        if (entry.slip.ask == Ask::Post) {
            views.append(offerRow(farm, entry.slip.offer));
            views.last().summary = Text::tr("It waits for the market to answer.");
            views.last().canWithdraw = false;
        }
    }
    for (const Offer& offer : farm.trading.seen.offers)
        views.append(offerRow(farm, offer));
    return views;
}

DepotView depotOf(const Farm& farm)
{
    const Trading& trading = farm.trading;
    DepotView view{.inMarket = farm.isInMarket(),
                   .goods = trading.seen.depot,
                   .outbox = static_cast<int>(trading.outbox.size()),
                   .owes = trading.owes};
    for (const Papers& papers : trading.seen.horses)
        view.horses.append(papers.horse.name);
    const QStringList waiting =
        (view.goods.isEmpty() ? QStringList() : QStringList{labelOf(*farm.rules, view.goods)}) + view.horses;
    view.canCollect = !waiting.isEmpty();
    QStringList lines{view.canCollect ? Text::tr("Yours at the depot: %1.").arg(waiting.join(", "))
                                      : Text::tr("The depot has nothing of yours.")};
    if (view.outbox > 0)
        lines.append(Text::tr("Requests that wait for the market: %1.").arg(view.outbox));
    if (!trading.owes.isEmpty())
        lines.append(Text::tr("Owed: %1.").arg(labelOf(*farm.rules, trading.owes)));
    if (trading.cutOff)
        lines.append(labelOf(Objection::Removed));
    view.summary = lines.join(' ');
    return view;
}

QList<CapView> capsOf(const Farm& farm)
{
    const auto row = [](const QString& id, const QString& name, Allowance cap) {
        return CapView{id, name, cap.allowed, cap.spent,
                       Text::tr("Allowed %1, spent %2").arg(cap.allowed).arg(cap.spent)};
    };
    return {row("steward-coins", Text::tr("The steward's coins"), farm.steward.coins),
            row("steward-feed", Text::tr("The steward's feed"), farm.steward.feed),
            row("groom-coins", Text::tr("The groom's coins"), farm.groomCoins)};
}

StewardView stewardOf(const Farm& farm)
{
    const Steward& steward = farm.steward;
    return {steward.hand,
            steward.sells,
            steward.horse,
            steward.keeps.value("hay"),
            steward.keeps.value("feed"),
            steward.keeps.value("meal"),
            steward.waitsFor.isEmpty() ? QString() : Text::tr("The steward waits. %1").arg(steward.waitsFor)};
}

} // namespace petyard::farm
