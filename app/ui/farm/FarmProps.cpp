#include "farm/Chores.h"
#include "farm/Guide.h"
#include "farm/Horses.h"
#include "farm/Labels.h"
#include "farm/Stock.h"
#include "ui/farm/FarmPlan.h"

namespace petyard::plan {
namespace {

using farm::Farm;
using farm::Spot;

struct Layout {
    /// With no use it is only seen, and with no picture it is a part of the painting.
    void put(const QString& id, const QString& picture, QPointF spot, QSizeF size, const Use& use = {})
    {
        props.append({id, picture.isEmpty() ? picture : "farm/" + picture, spot, size, use, id == pointed,
                      id.startsWith(u"grass-")});
    }
    const farm::Building& building(const QString& id) const { return *withId(farm.rules->buildings, id); }
    void putSite(const QString& id, QPointF spot)
    {
        put(id, "plot-sign", spot, {44, 50}, Use{Text::tr("Build: %1").arg(building(id).name), FarmOrders::build(id)});
    }
    QString wintry(const QString& picture) const
    {
        return farm.season() == Season::Winter ? picture + "-winter" : picture;
    }

    const Farm& farm;
    QString pointed;
    QList<Prop> props;
};

void putHouse(Layout& layout, Spot house)
{
    const bool isCoop = house == Spot::Coop;
    const QString id = nameOf(house);
    const farm::House& state = layout.farm.house(house);
    const QString doorLabel = state.open ? Text::tr("%1: shut the door") : Text::tr("%1: open the door");
    const QPointF doorstep(isCoop ? 260 : 530, 480);
    if (!state.open)
        layout.put(id + "-door", "door-" + id, doorstep, isCoop ? QSizeF(48, 56) : QSizeF(96, 100));
    // The whole house takes the click, since animals stand before the door.
    layout.put(id, {}, doorstep, isCoop ? QSizeF(170, 125) : QSizeF(240, 210),
               Use{doorLabel.arg(labelOf(house)), FarmOrders::setDoor(house, !state.open)});
    // Those who are housed stand in front, where they can be seen. Hurdles show that they are shut in.
    if (!state.open && layout.farm.countAt(house) > 0)
        layout.put(id + "-hurdles", "paddock-front", {isCoop ? 305.0 : 555.0, 586},
                   isCoop ? QSizeF(170, 25) : QSizeF(306, 45));
    layout.put(id + "-trough", state.trough > 0 ? "trough-full" : "trough-empty", isCoop ? coopTrough : barnTrough,
               isCoop ? QSizeF(63, 30) : QSizeF(84, 40),
               Use{Text::tr("%1: fill the trough").arg(labelOf(house)), FarmOrders::fill(id)});
    const std::array machines{std::tuple("heater", isCoop ? 186.0 : 420.0, QSizeF(36, 44)),
                              std::tuple("feeder", isCoop ? 322.0 : 605.0, QSizeF(44, 56)),
                              std::tuple("grabber", isCoop ? 366.0 : 648.0, QSizeF(44, 50))};
    for (const auto& [machine, x, size] : machines) {
        if (layout.farm.has(house, machine))
            layout.put(id + '-' + machine, machine, {x, 490}, size);
    }
}

void putMeadow(Layout& layout)
{
    const Farm& farm = layout.farm;
    for (int patch = 0; patch < farm.grass.size(); ++patch) {
        const QString number = QString::number(patch);
        if (farm.grass[patch] > 0)
            layout.put("grass-" + number, layout.wintry(QString("grass-%1").arg(farm.grass[patch])),
                       patchAt(farm, patch), {44, 40}, Use{Text::tr("Scythe the grass"), FarmOrders::scythe(patch)});
        if (farm.finds.contains(patch))
            layout.put("truffle-" + number, "item-truffle", patchAt(farm, patch) + QPointF(26, 16), {36, 36},
                       Use{Text::tr("Pick up the truffle"), FarmOrders::gather(patch)});
    }
}

void putHorseGround(Layout& layout)
{
    const Farm& farm = layout.farm;
    const Use toHerd = showing(Text::tr("The herd"), "herd");
    if (farm.has("stable"))
        layout.put("stable", layout.wintry("stable"), {940, 480}, {250, 190}, toHerd);
    else if (hasHusbandry(farm))
        layout.putSite("stable", {940, 480});
    if (farm.has("pasture"))
        layout.put("pasture", layout.wintry("pasture"), pasture, {170, 70},
                   showing(Text::tr("Pasture: give a friend the job of grower"), "pets"));
    else if (hasHusbandry(farm))
        layout.putSite("pasture", pasture);
    if (farm.has("paddock")) {
        layout.put("paddock-back", "paddock-back", {975, 672}, {340, 50});
        layout.put("paddock-front", "paddock-front", {975, 850}, {340, 50});
    } else if (hasHusbandry(farm)) {
        layout.putSite("paddock", {975, 760});
    } else {
        layout.put("paddock", "plot-sign", {975, 760}, {44, 50}, showing(Text::tr("Room for horses"), "herd"));
    }
    const auto isHome = [&farm](const farm::Cart& cart) { return farm.tripOf(cart.id) == nullptr; };
    const bool unloads = std::ranges::any_of(
        farm.trips, [](const farm::Trip& trip) { return trip.leg == farm::Leg::Gate && !trip.party.cart.isEmpty(); });
    if (unloads || std::ranges::any_of(farm.carts, isHome))
        layout.put("cart", unloads ? "cart-loaded" : "cart", {892, 604}, {130, 80},
                   showing(layout.building("cart").name, "roads"));
}

} // namespace

QList<Prop> propsOf(const Farm& farm)
{
    const QMap<QString, QString> targets{
        {"hen", "stall"}, {"door", "coop"}, {"choose", "bowl"}, {"bowl", "bowl"}, {"sell", "stall"}};
    Layout layout{farm, targets.value(guideStep(farm).value_or(farm::Step()).id)};
    layout.put("gate", {}, {175, 575}, {80, 90}, showing(Text::tr("Back to the yard"), "yard"));
    putHouse(layout, Spot::Coop);
    putHouse(layout, Spot::Barn);
    if (farm.has("incubator"))
        layout.put("incubator", "incubator", {220, 494}, {36, 36},
                   showing(farm.incubating.isEmpty() ? Text::tr("Choose an egg to hatch")
                                                     : Text::tr("The incubator holds an egg already."),
                           "stall", "store"));
    if (farm.has("silo"))
        layout.put("silo", layout.wintry("silo"), {730, 480}, {100, 250},
                   showing(labelOf(*farm.rules, "hay", farm.silo), "stall", "supplies"));
    else
        layout.putSite("silo", {730, 480});
    layout.put("bowl", farm.bowl ? "bowl-full" : "bowl-empty", bowl, {45, 27.5},
               farm.countAt(Spot::Porch) > 0 ? Use{Text::tr("Fill the bowl"), FarmOrders::fill("bowl")}
                                             : showing(Text::tr("Choose a cat or a dog"), "pets"));
    layout.put("well", "well", well, {70, 90}, Use{Text::tr("Drink at the well"), FarmOrders::drink(farm.active)});
    layout.put("crates", "crates", {1000, 606}, {70, 50}, showing(Text::tr("Look in the store"), "stall", "store"));
    layout.put("stall", "stall", {1092, 612}, {110, 110},
               showing(Text::tr("Visit the stall"), "stall", farm.countAt(Spot::Coop) == 0 ? "animals" : "store"));
    layout.put("signpost", "signpost", {1122, 484}, {60, 90}, showing(Text::tr("The road to market"), "roads"));
    putMeadow(layout);
    putHorseGround(layout);
    return layout.props;
}

} // namespace petyard::plan
