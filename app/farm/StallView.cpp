#include "farm/Crops.h"
#include "farm/Labels.h"
#include "farm/Stall.h"
#include "farm/Views.h"

namespace petyard::farm {
namespace {

WareView animalWare(const Farm& farm, const Kind& kind)
{
    const Good& product = farm.good(kind.product);
    const int price = stallPrice(farm, {&product});
    const QString gives = QString("%1 · %2").arg(product.name, howOften(kind.cycle));
    return {.id = kind.id,
            .name = kind.name,
            .price = kind.price,
            .summary = (kind.soldGrown ? gives : Text::tr("%1, once grown in %2").arg(gives, daysOf(kind.grownAt))) +
                       " · " + Text::tr("the stall now gives %1 for one").arg(price),
            .lot = 1,
            .earns = price / kind.cycle};
}

WareView seedWare(const Farm& farm, const Good& crop)
{
    const int price = stallPrice(farm, {&crop});
    return {.id = crop.id,
            .name = crop.name,
            .price = crop.seedPrice,
            .summary = Text::tr("Gives %1 after %2").arg(cropOf(farm, crop)).arg(daysOf(crop.growsIn)) + " · " +
                       Text::tr("the stall now gives %1 for one").arg(price),
            .lot = 1,
            .earns = (price * cropOf(farm, crop) - crop.seedPrice) / crop.growsIn,
            .picture = "farm/item-" + crop.id};
}

WareView presentWare(const Farm& farm, const Offering& offering)
{
    const QString takes = Text::tr("It also takes: %1.").arg(labelOf(*farm.rules, offering.takes));
    return {.id = offering.id,
            .name = offering.name,
            .price = offering.price,
            .summary = offering.takes.isEmpty() ? offering.note : offering.note + ' ' + takes,
            .lot = 1,
            .picture = offering.sort == Bounty::Snack ? "snack-" + offering.id + "-0" : "gift-" + offering.id,
            .isGift = offering.sort == Bounty::Gift};
}

} // namespace

StallView stallOf(const Farm& farm)
{
    const Rules& rules = *farm.rules;
    StallView view{
        .store = viewsOf(farm, farm.store), .weight = weightOf(rules, farm.store), .space = rules.trade.storeSpace};
    for (const Kind& kind : rules.kinds) {
        if (kind.price > 0)
            view.animals.append(animalWare(farm, kind));
    }
    for (const Good& good : rules.goods) {
        const int lot = good.sort == Sort::Gear || good.id == u"medicine" ? 1 : supplyLot;
        if (good.price > 0)
            (good.sort == Sort::Gear ? view.gear : view.supplies)
                .append({good.id, good.name, good.price, good.note, lot, 0, "farm/item-" + good.id});
        else if (good.seasons.contains(farm.season()))
            view.seeds.append(seedWare(farm, good));
    }
    for (const Building& building : rules.buildings) {
        WareView ware{building.id,
                      building.name,
                      building.price,
                      building.note,
                      1,
                      0,
                      building.adorns ? "farm/item-" + building.id : QString()};
        if (!farm.hasOrBuilds(building.id))
            (building.adorns ? view.decorations : view.buildings).append(ware);
        ware.price = qRound(building.price * rules.trade.resale);
        if (farm.hasOrBuilds(building.id) || (building.id == u"cart" && !farm.carts.empty()))
            view.owned.append(ware);
    }
    for (const Offering& offering : rules.offerings)
        view.presents.append(presentWare(farm, offering));
    return view;
}

} // namespace petyard::farm
