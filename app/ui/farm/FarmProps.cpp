#include "farm/Chores.h"
#include "farm/Crops.h"
#include "farm/Fair.h"
#include "farm/GoalViews.h"
#include "farm/Guide.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/Livestock.h"
#include "farm/Workshop.h"
#include "ui/farm/Residents.h"

namespace petyard::plan {
namespace {

using farm::Farm;
using farm::Spot;

struct Layout {
    /// With no use it is only seen, and with no picture it is a part of the painting.
    void put(const QString& id, const QString& picture, QPointF spot, QSizeF size, const Use& use = {},
             const QString& badge = {})
    {
        props.append({id, picture.isEmpty() ? picture : "farm/" + picture, spot, size, use, id == pointed,
                      id.startsWith(u"grass-"), badge});
    }
    /// If it is built.
    void putLot(const QString& id, const QString& picture, const Use& use = {}, const QString& badge = {})
    {
        if (farm.has(id))
            put(id, picture, lots[id].spot, lots[id].size, use, badge);
    }
    void putSign(const QString& id)
    {
        if (!farm.hasOrBuilds(id))
            put(id, "plot-sign", lots[id].spot, {44, 50},
                Use{Text::tr("Build: %1").arg(farm.building(id).name), FarmOrders::build(id)});
    }
    QString wintry(const QString& picture) const
    {
        return farm.season() == Season::Winter ? picture + "-winter" : picture;
    }

    const Farm& farm;
    QString pointed;
    QList<Prop> props;
};

void putFittings(Layout& layout, Spot house, bool isInside)
{
    const bool isCoop = house == Spot::Coop;
    const QString id = nameOf(house);
    const bool wantsHay = hayWanted(layout.farm, house) > 0 &&
                          (!isGrazingTime(layout.farm) ||
                           (!layout.farm.house(house).open && layout.farm.minute >= layout.farm.rules->care.hayTime));
    layout.put(id + "-trough", layout.farm.house(house).trough > 0 ? "trough-full" : "trough-empty",
               isInside ? indoorTrough
               : isCoop ? coopTrough
                        : barnTrough,
               QSizeF(84, 40) * (isInside ? 1.9
                                 : isCoop ? 0.75
                                          : 1),
               Use{Text::tr("%1: fill the trough").arg(labelOf(house)), FarmOrders::fill(id)}, wantsHay ? "hay" : "");
    const std::array machines{std::tuple("heater",
                                         isInside ? 420.0
                                         : isCoop ? 186.0
                                                  : 420.0,
                                         QSizeF(36, 44)),
                              std::tuple("feeder",
                                         isInside ? 800.0
                                         : isCoop ? 322.0
                                                  : 605.0,
                                         QSizeF(44, 56)),
                              std::tuple("grabber",
                                         isInside ? 900.0
                                         : isCoop ? 366.0
                                                  : 648.0,
                                         QSizeF(44, 50))};
    for (const auto& [machine, x, size] : machines) {
        if (layout.farm.has(house, machine))
            layout.put(id + '-' + machine, machine, {x, isInside ? 560.0 : 490.0}, size * (isInside ? 1.9 : 1));
    }
    if (isCoop && layout.farm.has("incubator"))
        layout.put("incubator", "incubator", isInside ? QPointF(1010, 560) : QPointF(220, 494),
                   QSizeF(36, 36) * (isInside ? 2.2 : 1),
                   showing(layout.farm.incubating.isEmpty() ? Text::tr("Choose an egg to hatch")
                                                            : Text::tr("The incubator holds an egg already."),
                           "stall", "store"));
}

void putHouse(Layout& layout, Spot house)
{
    const Farm& farm = layout.farm;
    const bool isCoop = house == Spot::Coop;
    const QString id = nameOf(house);
    const farm::House& state = farm.house(house);
    const QString doorLabel = state.open ? Text::tr("%1: shut the door") : Text::tr("%1: open the door");
    const QPointF doorstep(isCoop ? 260 : 530, 480);
    if (!state.open)
        layout.put(id + "-door", "door-" + id, doorstep, isCoop ? QSizeF(48, 56) : QSizeF(96, 100));
    // The whole wall takes the click, since animals stand before the door.
    const QSizeF wall = isCoop ? QSizeF(170, 66) : QSizeF(240, 104);
    layout.put(id, {}, doorstep, wall, Use{doorLabel.arg(labelOf(house)), FarmOrders::setDoor(house, !state.open)});
    layout.put(id + "-roof", {}, doorstep - QPointF(0, wall.height()), wall,
               showing(Text::tr("%1: look inside").arg(labelOf(house)), "inside", id), wantIndoors(farm, house));
    layout.putLot("big-" + id, layout.wintry("big-" + id));
    // Hurdles show that those who stand in front are shut in.
    if (!state.open && farm.countAt(house) > 0)
        layout.put(id + "-hurdles", "paddock-front", {isCoop ? 305.0 : 555.0, 586},
                   isCoop ? QSizeF(170, 25) : QSizeF(306, 45));
    putFittings(layout, house, false);
}

void putBeds(Layout& layout)
{
    const Farm& farm = layout.farm;
    for (const farm::Bed& bed : farm.beds) {
        const farm::Good& crop = farm.good(bed.crop);
        const QString stage = isRipe(farm, bed) ? crop.id : 2 * bed.grown < crop.growsIn ? "sprouts" : "leaves";
        const Use use =
            isRipe(farm, bed) ? Use{Text::tr("Reap: %1").arg(crop.name), FarmOrders::reap(bed.patch)}
            : wantsWater(farm, bed)
                ? Use{Text::tr("Water the crops"), FarmOrders::water()}
                : showing(crop.name + ": " + Text::tr("%1 to go").arg(farm::daysOf(crop.growsIn - bed.grown)), "stall",
                          "seeds");
        // One can waters them all, so one asks.
        const auto dry =
            std::ranges::find_if(farm.beds, [&farm](const farm::Bed& each) { return wantsWater(farm, each); });
        layout.put(QString("bed-%1").arg(bed.patch), "bed-" + stage, patchAt(farm, bed.patch) + QPointF(0, 8), {58, 56},
                   use, dry != farm.beds.end() && dry->patch == bed.patch ? "water" : "");
    }
    if (const QList<int> free = freeBeds(farm); !free.isEmpty())
        layout.put("new-bed", "bed-bare", patchAt(farm, free.first()) + QPointF(0, 8), {58, 56},
                   showing(Text::tr("Plant a crop"), "stall", "seeds"));
    layout.putLot("field", "field");
}

void putWorks(Layout& layout)
{
    const Farm& farm = layout.farm;
    for (const farm::Building& building : farm.rules->buildings) {
        if (building.adorns) {
            layout.putLot(building.id, building.id);
        } else if (isMachine(*farm.rules, building.id)) {
            const bool works = withId(farm.batches, building.id) != nullptr;
            const farm::Stock load = works ? farm::Stock() : farm::byGood(batchFor(farm, building));
            layout.putLot(
                building.id, building.id,
                Use{(works ? Text::tr("%1: at work until the morning.") : Text::tr("Load: %1")).arg(building.name),
                    FarmOrders::make(building.id)},
                load.isEmpty() ? QString() : load.firstKey());
        }
    }
    for (const farm::Site& site : farm.sites) {
        // A balloon is made on the ground.
        const QPointF spot(lots[site.id].spot.x(), std::max(lots[site.id].spot.y(), 480.0));
        layout.put(site.id, "site", spot, QSizeF(90, 90) * (lots[site.id].size.width() < 80 ? 0.65 : 1),
                   Use{Text::tr("Help to build: %1").arg(farm.building(site.id).name), FarmOrders::hammer(site.id)},
                   "hammer");
    }
}

void putVillage(Layout& layout)
{
    const Farm& farm = layout.farm;
    const bool canDeliver = std::ranges::any_of(
        boardOf(farm), [](const farm::RequestView& request) { return request.ready && request.stop == u"home"; });
    layout.put("board", farm.board.empty() ? "board-empty" : "board", {392, 610}, {60, 76},
               showing(Text::tr("The board of requests"), "goals", "board"), canDeliver ? "coin" : "");
    layout.put("trail", "trail", {170, 716}, {44, 60}, showing(Text::tr("The trail to the woods"), "outings"));
    if (isFairDay(farm))
        layout.put("fair", "fair", {1050, 540}, {70, 130}, showing(Text::tr("To the fair"), "goals", "fair"),
                   entryOf(farm) == nullptr ? "rosette" : "");
    constexpr int mostRosettes = 4;
    for (int prize = 0; prize < std::min(firstPrizes(farm), mostRosettes); ++prize)
        layout.put(QString("rosette-%1").arg(prize), "item-rosette",
                   {(prize % 2 == 0 ? 430.0 : 606.0) + 24 * (prize >= 2 ? 1 : 0), 388}, {26, 26});
}

void putMeadow(Layout& layout)
{
    const Farm& farm = layout.farm;
    const int nextBed = freeBeds(farm).value(0, -1);
    for (int patch = 0; patch < farm.grass.size(); ++patch) {
        const QString number = QString::number(patch);
        if (farm.grass[patch] > 0 && patch != nextBed)
            layout.put("grass-" + number, layout.wintry(QString("grass-%1").arg(farm.grass[patch])),
                       patchAt(farm, patch), {44, 40}, Use{Text::tr("Scythe the grass"), FarmOrders::scythe(patch)});
        if (farm.finds.contains(patch))
            layout.put("truffle-" + number, "item-truffle", patchAt(farm, patch) + QPointF(26, 16), {36, 36},
                       Use{Text::tr("Pick up the truffle"), FarmOrders::gather(patch)});
    }
}

void putHorseGround(Layout& layout, const Viewpoint& viewpoint)
{
    const Farm& farm = layout.farm;
    layout.putLot("stable", layout.wintry("stable"), showing(Text::tr("The herd"), "herd"));
    layout.putLot("pasture", layout.wintry("pasture"), showing(Text::tr("From the pasture to its uses"), "chain"));
    if (farm.has("paddock")) {
        layout.put("paddock-back", "paddock-back", {975, 672}, {340, 50});
        layout.put("paddock-front", "paddock-front", {975, 850}, {340, 50});
    }
    if (hasHusbandry(farm)) {
        for (const char* id : {"stable", "pasture", "paddock"})
            layout.putSign(id);
    } else if (!farm.hasOrBuilds("paddock")) {
        layout.put("paddock", "plot-sign", lots["paddock"].spot, {44, 50},
                   showing(Text::tr("Room for horses"), "herd"));
    }
    const auto isParked = [&](const farm::Cart& cart) {
        return farm.tripOf(cart.id) == nullptr &&
               std::ranges::none_of(viewpoint.homecomings,
                                    [&cart](const farm::Trip& trip) { return trip.party.cart == cart.id; });
    };
    if (std::ranges::any_of(farm.carts, isParked))
        layout.put("cart", std::ranges::any_of(farm.carts, &farm::Cart::lent) ? "cart-loaded" : "cart", {900, 610},
                   {130, 80}, showing(farm.building("cart").name, "roads"));
}

} // namespace

QList<Prop> propsOf(const Farm& farm, const Viewpoint& viewpoint)
{
    const QMap<QString, QString> targets{
        {"hen", "stall"}, {"door", "coop"}, {"choose", "bowl"}, {"bowl", "bowl"}, {"sell", "stall"}};
    Layout layout{farm, targets.value(guideStep(farm).value_or(farm::Step()).id)};
    if (viewpoint.inside) {
        layout.put("way-out", {}, {250, 540}, {150, 250}, showing(Text::tr("Go outside"), "inside"));
        putFittings(layout, *viewpoint.inside, true);
        return layout.props;
    }
    layout.put("gate", {}, {175, 575}, {80, 90}, showing(Text::tr("Back to the yard"), "yard"));
    putHouse(layout, Spot::Coop);
    putHouse(layout, Spot::Barn);
    layout.putLot("silo", layout.wintry("silo"), showing(labelOf(*farm.rules, "hay", farm.silo), "stall", "supplies"));
    layout.putSign("silo");
    layout.put("bowl", farm.bowl ? "bowl-full" : "bowl-empty", bowl, {45, 27.5},
               farm.countAt(Spot::Porch) > 0 ? Use{Text::tr("Fill the bowl"), FarmOrders::fill("bowl")}
                                             : showing(Text::tr("Choose a cat or a dog"), "pets"));
    layout.put("well", "well", well, {70, 90},
               farm.murkyDays > 0 ? Use{Text::tr("Clear the murky well"), FarmOrders::clearWell()}
                                  : Use{Text::tr("Drink at the well"), FarmOrders::drink(farm.active)},
               farm.murkyDays > 0 ? "water" : "");
    layout.put("crates", "crates", {1000, 606}, {70, 50}, showing(Text::tr("Look in the store"), "stall", "store"));
    layout.put("stall", "stall", {1092, 612}, {110, 110},
               showing(Text::tr("Visit the stall"), "stall", farm.countAt(Spot::Coop) == 0 ? "animals" : "store"));
    layout.put("signpost", "signpost", {1122, 484}, {60, 90}, showing(Text::tr("The road to market"), "roads"));
    putMeadow(layout);
    putBeds(layout);
    putWorks(layout);
    putVillage(layout);
    putHorseGround(layout, viewpoint);
    return layout.props;
}

} // namespace petyard::plan
