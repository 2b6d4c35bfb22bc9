#include "home/YardActions.h"

#include "core/Text.h"

#include <QUuid>

namespace petyard::yard {
namespace {

Result<Find> addToAlbum(Home& home, Keepsakes keepsakes, Find find, const QString& friendId, Kindness kindness)
{
    find.before = keepsakes.record(find.species, find.length, home.epochNow());
    const Status saved = home.save(keepsakes, rewarded(home, {friendId}, kindness));
    return saved ? Result<Find>(find) : saved.error();
}

} // namespace

QList<Friend> rewarded(const Home& home, const QStringList& friendIds, Kindness kindness)
{
    QList<Friend> closer;
    for (Friend pal : home.friends()) {
        if (const int points = friendIds.contains(pal.id) ? pal.bond.earn(kindness, home.clock().now().date()) : 0;
            points > 0) {
            pal.closeness += std::min(points, std::numeric_limits<int>::max() - pal.closeness);
            closer.append(pal);
        }
    }
    return closer;
}

Status reward(Home& home, const QStringList& friendIds, Kindness kindness)
{
    const QList<Friend> closer = rewarded(home, friendIds, kindness);
    return closer.isEmpty() ? Status(Done{}) : home.save(closer);
}

Status startGarden(Home& home)
{
    Keepsakes keepsakes = home.keepsakes();
    for (Plant& plant : keepsakes.plants)
        plant = plant.notAheadOf(home.epochNow());
    if (!keepsakes.markOnce("garden"))
        return keepsakes == home.keepsakes() ? Status(Done{}) : home.save(keepsakes);
    QList<Species> flowers = home.catalog().chapter(Chapter::Flowers);
    flowers.removeIf([season = home.season()](const Species& flower) { return !flower.seasons.contains(season); });
    std::ranges::stable_sort(flowers, std::greater(), [](const Species& flower) { return flower.times.size(); });
    constexpr std::array partsGrown{1.0, 1.0, 1.0, 0.6};
    for (int plot = 0; plot < int{partsGrown.size()} && !flowers.isEmpty(); ++plot) {
        const Species& flower = flowers[plot / 2 % flowers.size()];
        if (!keepsakes.plants.contains(plot))
            keepsakes.plants[plot] = {flower.id, qRound64(partsGrown.at(plot) * flower.hours * hourMs),
                                      home.epochNow()};
    }
    return home.save(keepsakes);
}

Status sow(Home& home, int plot, const QString& kind)
{
    Keepsakes keepsakes = home.keepsakes();
    const Species* flower = home.catalog().find(Chapter::Flowers, kind);
    if (plot < 0 || plot >= Keepsakes::plots || keepsakes.plants.contains(plot))
        return Error{Text::tr("That plot is not free.")};
    if (flower == nullptr || !flower->seasons.contains(home.season()))
        return Error{Text::tr("That cannot be sown in this season.")};
    keepsakes.plants[plot] = {kind, 0, home.epochNow()};
    return home.save(keepsakes);
}

Result<int> water(Home& home, const QString& friendId)
{
    Keepsakes keepsakes = home.keepsakes();
    const Millis now = home.epochNow();
    int dry = 0;
    for (Plant& plant : keepsakes.plants) {
        dry += plant.isWet(now) ? 0 : 1;
        plant = plant.watered(now);
    }
    const Status saved = home.save(keepsakes, rewarded(home, {dry > 0 ? friendId : QString()}, Kindness::Watering));
    return saved ? Result<int>(dry) : saved.error();
}

Result<Find> pick(Home& home, int plot, const QString& friendId)
{
    Keepsakes keepsakes = home.keepsakes();
    const Plant plant = keepsakes.plants.take(plot);
    const Species* flower = home.catalog().find(Chapter::Flowers, plant.kind);
    if (flower == nullptr || plant.growth(*flower, home.epochNow(), home.scenery().time) != Growth::Bloom)
        return Error{Text::tr("Nothing is in bloom there.")};
    return addToAlbum(home, keepsakes, {*flower}, friendId, Kindness::Gift);
}

Status digUp(Home& home, int plot)
{
    Keepsakes keepsakes = home.keepsakes();
    keepsakes.plants.remove(plot);
    return home.save(keepsakes);
}

Result<Find> recordCatch(Home& home, const Species& species, double length, const QString& friendId)
{
    return addToAlbum(home, home.keepsakes(), {species, length}, friendId, Kindness::Catch);
}

const GiftKind* giftDue(const Home& home)
{
    const std::optional<Festival> festival = home.scenery().festival;
    return festival ? home.keepsakes().giftDue(home.catalog(), *festival, home.clock().now().date().year()) : nullptr;
}

Status receiveGift(Home& home, const GiftKind& kind, QPointF spot)
{
    Keepsakes keepsakes = home.keepsakes();
    keepsakes.gifts.append(
        {QUuid::createUuid().toString(QUuid::WithoutBraces), kind.id, home.clock().now().date().year(), spot});
    return home.save(keepsakes);
}

Status placeGift(Home& home, const QString& id, std::optional<QPointF> spot)
{
    Keepsakes keepsakes = home.keepsakes();
    const auto gift = std::ranges::find(keepsakes.gifts, id, &Gift::id);
    if (gift == keepsakes.gifts.end())
        return Error{Text::tr("There is no such gift.")};
    gift->spot = spot;
    return home.save(keepsakes);
}

} // namespace petyard::yard
