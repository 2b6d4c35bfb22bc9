#include "farm/trade/Soundness.h"

#include "core/Friend.h"
#include "farm/Stock.h"

#include <QRegularExpression>

namespace petyard::farm {
namespace {

constexpr int mostInASlip = mostCoinsTraded / 1000;
constexpr int mostInADepot = 1'000'000;
constexpr qsizetype mostKindsInASide = 6;
constexpr size_t mostHorsesListed = 1000;

bool isSoundHorse(const Rules& rules, const Animal& horse)
{
    const auto within = [](int least, int most, std::initializer_list<int> figures) {
        return std::ranges::all_of(figures, [=](int figure) { return figure >= least && figure <= most; });
    };
    const auto isParent = [&horse](const QString& id) { return id.isEmpty() || (isSoundId(id) && id != horse.id); };
    return horse.isHorse() && isSoundId(horse.id) && horse.id.startsWith(u"horse-") &&
           isSoundName(horse.name, Friend::maxNameLength) && rules.horses.coats.contains(horse.coat) &&
           horse.gear.isEmpty() && horse.produce.isEmpty() && horse.owner.isEmpty() &&
           (horse.origin.isEmpty() || isSoundId(horse.origin)) && isParent(horse.dam) && isParent(horse.sire) &&
           horse.dueDay == 0 &&
           within(
               0, full,
               {horse.health, horse.hunger, horse.thirst, horse.energy, horse.sickDays, horse.hurtDays, horse.until}) &&
           within(1, rules.work.mostStat, {horse.strength, horse.agility, horse.intellect}) &&
           within(0, rules.care.mostMood, {horse.mood}) && within(0, rules.care.mostFriendship, {horse.friendship}) &&
           within(-1, mostInADepot, {horse.age});
}

} // namespace

bool isSoundId(const QString& id)
{
    static const QRegularExpression pattern(QRegularExpression::anchoredPattern("[a-z0-9@-]{1,60}"));
    return pattern.match(id).hasMatch();
}

bool isSoundName(const QString& name, int longest)
{
    return !name.isEmpty() && visibleLine(name) == name && characterCount(name) <= longest;
}

bool isSound(const Rules& rules, const Stock& stock, int most)
{
    return std::ranges::all_of(stock.keys(), [&](const QString& key) {
        const int count = stock[key];
        const Item item = Item::of(rules, key);
        const bool isGood =
            item.good != nullptr && key == (item.good->sort == Sort::Produce ? item.key() : item.good->id);
        return count >= 1 && (key == u"coins" ? count / 1000.0 <= most : isGood && count <= most);
    });
}

bool isSound(const Rules& rules, const std::vector<Papers>& horses)
{
    const auto isFit = [&rules](const Animal& horse) { return isSoundHorse(rules, horse); };
    return horses.size() <= mostHorsesListed && std::ranges::all_of(horses, [&isFit](const Papers& papers) {
               return isFit(papers.horse) && papers.parents.size() <= 2 && std::ranges::all_of(papers.parents, isFit);
           });
}

bool isSound(const Rules& rules, const Offer& offer)
{
    const auto isSide = [&rules](const Stock& side) {
        return !side.isEmpty() && side.size() <= mostKindsInASide && isSound(rules, side, mostInASlip) &&
               byGood(side) == side;
    };
    const bool isHorseSale = offer.horse.size() == 1 && offer.give.isEmpty() && offer.rounds == 1 &&
                             !offer.to.isEmpty() && isSound(rules, offer.horse);
    return (offer.horse.empty() ? isSide(offer.give) : isHorseSale) && isSide(offer.want) && offer.rounds >= 1 &&
           offer.rounds <= rules.travel.mostRounds && offer.done >= 0 && offer.done <= offer.rounds &&
           isSound(rules, offer.given, mostInASlip) && isSound(rules, offer.paid, mostInASlip);
}

bool isSound(const Rules& rules, const Slip& slip)
{
    const bool carriesGoods = slip.ask == Ask::Deposit || slip.ask == Ask::Buy;
    const size_t horses = slip.ask == Ask::Deposit || slip.ask == Ask::GiveBack ? 1 : 0;
    return (slip.ask != Ask::Post || isSound(rules, slip.offer)) && (carriesGoods || slip.goods.isEmpty()) &&
           isSound(rules, slip.goods, mostInASlip) && slip.horses.size() <= horses && isSound(rules, slip.horses) &&
           std::ranges::all_of(slip.ids, isSoundId) &&
           QSet(slip.ids.begin(), slip.ids.end()).size() == slip.ids.size() && slip.room >= 0 &&
           slip.room <= mostInASlip && slip.places >= 0;
}

bool isSound(const Rules& rules, const Receipt& receipt)
{
    return isSound(rules, receipt.goods, mostInADepot) && isSound(rules, receipt.horses);
}

bool isSound(const Rules& rules, const Outlook& outlook)
{
    return std::ranges::all_of(outlook.others,
                               [](const Nameplate& other) {
                                   return isSoundId(other.id) && isSoundName(other.name, longestFarmName);
                               }) &&
           std::ranges::all_of(outlook.offers,
                               [&rules](const Offer& offer) { return isSoundId(offer.id) && isSound(rules, offer); }) &&
           isSound(rules, outlook.depot, mostInADepot) && isSound(rules, outlook.horses) &&
           isSound(rules, outlook.forSale);
}

} // namespace petyard::farm
