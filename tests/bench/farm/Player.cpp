#include "Player.h"

#include "farm/Chores.h"
#include "farm/Crew.h"
#include "farm/Crops.h"
#include "farm/Days.h"
#include "farm/Demand.h"
#include "farm/Game.h"
#include "farm/GoalViews.h"
#include "farm/Health.h"
#include "farm/Horses.h"
#include "farm/Livestock.h"

namespace petyard::testing {

using namespace farm;

Player::Player(const Rules& rules, quint32 seed, Strategy strategy)
    : farm(newFarm(rules, seed)), m_strategy(std::move(strategy))
{
    QList<Friend> friends;
    for (const char* name : {"Ann", "Bo", "Cy", "Dee"})
        friends.append({.id = QString(name).toLower(), .name = name});
    enrol(farm, friends);
}

bool Player::give(const QString& line)
{
    const Result<Answer> answer = obeyLine(farm, line);
    if (answer && answer->changed)
        farm = *answer->changed;
    return bool(answer);
}

int Player::quotedTakings(const QString& line) const
{
    const Result<Answer> quote = obeyLine(farm, line + " --quote");
    return quote ? quote->value["takings"].toInt() + quote->value["rewards"].toInt() : 0;
}

int Player::earned() const
{
    int coins = 0;
    for (const char* reason : {"stall", "market", "waystation", "outpost", "requests", "fair", "goals", "outings"})
        coins += farm.ledger["coins"].value(reason);
    return coins;
}

int Player::worth() const
{
    return farm.coins - farm.ledger["coins"].value("animals") - farm.ledger["coins"].value("buildings");
}

void Player::keepInStock(const QString& good, int wanted)
{
    const int lack = wanted - farm.store.value(good) - (good == "hay" ? farm.silo : 0);
    if (const int count = std::min(lack, farm.coins / farm.good(good).price); count > 0)
        give(QString("buy %1 %2").arg(good).arg(count));
}

void Player::doChores()
{
    give("clear-well");
    for (const Spot house : {Spot::Coop, Spot::Barn}) {
        if (!farm.house(house).open)
            give("door " + nameOf(house) + " open");
        if (!isGrazingTime(farm))
            give("fill " + nameOf(house));
    }
    for (const Animal& animal : std::vector(farm.animals)) {
        if (needsTending(farm, animal))
            give("tend " + animal.id);
        if (canBeHarvested(farm, animal))
            give("harvest " + animal.id);
        if (canBeNursed(farm, animal))
            give("nurse " + animal.id);
    }
    while (give("gather"))
        continue;
}

void Player::tendCrops()
{
    while (give("reap"))
        continue;
    give("water");
    // Whichever is least in the ground, so that no one buyer tires of it.
    const QList<WareView> seeds = stallOf(farm).seeds;
    const auto planted = [this](const WareView& seed) {
        return std::pair(std::ranges::count(farm.beds, seed.id, &Bed::crop), -seed.earns);
    };
    while (!seeds.isEmpty() && give("plant " + std::ranges::min(seeds, {}, planted).id))
        continue;
}

void Player::sellAtStall(double leastKeenness)
{
    for (const QString& good : byGood(chosenFromStore(farm, {})).keys()) {
        while (keennessFor(appetiteOf(farm, Stop::Home), good) >= leastKeenness && give("sell " + good + "=1"))
            continue;
    }
}

void Player::travel()
{
    constexpr int worthTheWay = 500;
    const QString outfit = farm.carts.empty() ? "" : " --cart";
    for (const Cart& cart : std::vector(farm.carts)) {
        if (cart.wear >= farm.rules->travel.cartWornAt)
            give("repair");
    }
    QStringList outfits{outfit};
    for (const Animal& horse : std::vector(farm.animals)) {
        if (horse.isStabled() && horse.trained && horse.energy < farm.rules->horses.fitEnergy)
            give("rest " + horse.id);
        else if (horse.isStabled() && horse.trained)
            outfits.append(outfit + " --horse=" + horse.id);
    }
    QString best;
    int most = worthTheWay;
    for (const char* stop : {"market", "waystation", "outpost"}) {
        for (const QString& each : std::as_const(outfits)) {
            const QString line = QString("trip %1 --team=Bo,Cy").arg(stop) + each;
            if (const int takings = quotedTakings(line); takings > most)
                std::tie(best, most) = std::pair(line, takings);
        }
    }
    if (!best.isEmpty())
        give(best);
}

void Player::shop(int reserve)
{
    while (!m_strategy.wishes.isEmpty()) {
        const Result<Answer> quote = obeyLine(farm, m_strategy.wishes.first() + " --quote");
        // A birth may have taken the place.
        const bool isMoot = !quote && quote.error().message.contains("places are taken");
        if (!isMoot && (!quote || farm.coins + quote->changes.value("coins") < reserve))
            return;
        give(m_strategy.wishes.takeFirst());
    }
}

void Player::playDay()
{
    const int mouths = farm.countAt(Spot::Coop) + farm.countAt(Spot::Barn);
    keepInStock("hay", isGrazingTime(farm) ? 0 : mouths);
    doChores();
    if (m_strategy.growsCrops)
        tendCrops();
    for (const RequestView& request : boardOf(farm))
        give("deliver " + request.id);
    if (const FairView fair = fairOf(farm); fair.open && !fair.candidates.isEmpty())
        give("enter " + fair.candidates.first().id);
    for (const char* machine : {"whisk", "press", "loom"})
        give(QString("make ") + machine);
    keepInStock("meal", farm.day > 3 ? 12 : 0);
    keepInStock("feed", feedPerDay(farm) > 0 ? 24 : horsePlaces(farm) > 0 ? 10 : 0);
    if (farm.day % 2 == 0)
        travel();
    // A young farm needs its coins now.
    sellAtStall(farm.day < 8 || storeRoom(farm) < 80 ? 0 : 0.8);
    shop(10 * mouths);
    give(farm.countAt(Spot::Barn) > farm.countAt(Spot::Coop) ? "profession Ann shepherd" : "profession Ann coopmaster");
    doChores();
    for (const Animal& animal : std::vector(farm.animals)) {
        if (canBePetted(farm, animal))
            give("pet " + animal.id);
    }
    give("eat Ann");
    give("drink Ann");
    if (farm.hands.front().energy > 60)
        give("outing explore");
    give("wait 660");
    keepInStock("hay", hayWanted(farm, Spot::Coop) + hayWanted(farm, Spot::Barn));
    doChores();
    give("end-day");
}

void Player::skipDay()
{
    give("sell");
    const int mouths = farm.countAt(Spot::Coop) + farm.countAt(Spot::Barn);
    give("job Ann carer");
    if (mouths > 4)
        give("job Cy forager");
    keepInStock("meal", 2);
    keepInStock("hay", mouths);
    shop(60 + 10 * mouths);
    give("end-day");
}

void Player::scrapeBy()
{
    for (const Hand& hand : std::vector(farm.hands))
        give("job " + hand.id + " rest");
    give("sell");
    if (farm.countAt(Spot::Coop) == 0)
        give("buy hen");
    keepInStock("hay", isGrazingTime(farm) ? 0 : farm.countAt(Spot::Coop) + farm.countAt(Spot::Barn));
    doChores();
    for (const Hand& hand : std::vector(farm.hands)) {
        give("activate " + hand.id);
        give("outing errand");
    }
    give("end-day");
}

} // namespace petyard::testing
