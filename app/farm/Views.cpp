#include "farm/Views.h"

#include "farm/Audit.h"
#include "farm/Days.h"
#include "farm/Guide.h"
#include "farm/Labels.h"
#include "farm/Naming.h"
#include "farm/Stall.h"

namespace petyard::farm {
namespace {

/// Supplies change hands a few at a time, since the rest may be needed.
constexpr int supplyLot = 10;
constexpr int mostTroublesTold = 3;

HouseView houseOf(const Farm& farm, Spot house)
{
    return {.open = farm.house(house).open, .trough = farm.house(house).trough, .animals = farm.countAt(house)};
}

QString troublesIn(const QList<NoteView>& notes)
{
    QStringList lines;
    for (const NoteView& note : only(notes, &NoteView::urgent))
        lines.append(lines.size() < mostTroublesTold ? note.summary : "…");
    return lines.mid(0, mostTroublesTold + 1).join('\n');
}

} // namespace

OddsView viewOf(const Odds& odds)
{
    const auto [regular, silver, gold, iridium] = odds.grades;
    return {odds.score, odds.large, odds.bonus, {regular, silver, gold, iridium}};
}

QList<GoodView> viewsOf(const Farm& farm, const Stock& stock)
{
    const Rules& rules = *farm.rules;
    QList<GoodView> rows;
    for (const auto& [key, count] : stock.asKeyValueRange()) {
        const Item item = Item::of(rules, key);
        rows.append(
            {.id = key,
             .name = item.name(),
             .good = item.good->id,
             .goodName = item.good->name,
             .sort = nameOf(item.good->sort),
             .count = count,
             .price = stallPrice(rules, item),
             .hatches = !item.good->hatches.isEmpty(),
             .summary = Text::tr("%1 in store; the stall gives %2 for one").arg(count).arg(stallPrice(rules, item)),
             .canIncubate = !item.good->hatches.isEmpty() && farm.has("incubator"),
             .lot = std::min(count, item.good->sort == Sort::Produce ? mostAtOnce : supplyLot)});
    }
    return rows;
}

StatusView statusOf(const Farm& farm)
{
    const std::optional<Step> step = guideStep(farm);
    QList<RowView> wanderers;
    for (const Animal& animal : farm.animals) {
        if (animal.place == Spot::Wandering)
            wanderers.append({.id = animal.id, .name = animal.name, .summary = stageOf(farm, animal)});
    }
    return {.day = farm.day,
            .season = nameOf(farm.season()),
            .time = clockOf(farm.minute),
            .night = farm.isNight(),
            .weather = nameOf(farm.sky()),
            .summary = QString("%1 · %2 · %3").arg(dateOf(farm, farm.day), labelOf(farm.sky()), clockOf(farm.minute)),
            .coins = farm.coins,
            .active = farm.active,
            .store = farm.store,
            .silo = farm.silo,
            .coop = houseOf(farm, Spot::Coop),
            .barn = houseOf(farm, Spot::Barn),
            .bowl = farm.bowl,
            .grass = farm.grass,
            .truffles = farm.finds,
            .built = farm.built,
            .incubating = farm.incubating,
            .wanderers = wanderers,
            .guide = step ? GuideView{step->id, step->text} : GuideView()};
}

QList<NoteView> viewsOf(const Farm& farm, const QList<Note>& notes)
{
    QList<NoteView> views;
    for (const Note& note : notes) {
        views.append({.id = note.number,
                      .name = dateOf(farm, note.day) + ' ' + clockOf(note.minute),
                      .summary = note.text,
                      .day = note.day,
                      .time = clockOf(note.minute),
                      .morning = note.minute == farm.rules->calendar.dawn,
                      .icon = note.icon,
                      .urgent = note.urgent});
    }
    return views;
}

QList<NoteView> reportOf(const Farm& farm)
{
    return viewsOf(farm, farm.notesAfter(0));
}

StallView stallOf(const Farm& farm)
{
    const Rules& rules = *farm.rules;
    QList<WareView> animals;
    for (const Kind& kind : rules.kinds) {
        if (kind.price == 0)
            continue;
        const QString gives = QString("%1 · %2").arg(withId(rules.goods, kind.product)->name, howOften(kind.cycle));
        animals.append({kind.id, kind.name, kind.price,
                        kind.soldGrown ? gives : Text::tr("%1, once grown in %2").arg(gives, daysOf(kind.grownAt)), 1});
    }
    QList<WareView> supplies;
    QList<WareView> gear;
    for (const Good& good : rules.goods) {
        const int lot = good.sort == Sort::Gear || good.id == u"medicine" ? 1 : supplyLot;
        if (good.price > 0)
            (good.sort == Sort::Gear ? gear : supplies).append({good.id, good.name, good.price, good.note, lot});
    }
    QList<WareView> buildings;
    for (const Building& building : rules.buildings) {
        if (!farm.has(building.id))
            buildings.append({building.id, building.name, building.price, building.note, 1});
    }
    return {.store = viewsOf(farm, farm.store),
            .weight = weightOf(rules, farm.store),
            .space = rules.trade.storeSpace,
            .animals = animals,
            .supplies = supplies,
            .gear = gear,
            .buildings = buildings};
}

QList<AccountView> ledgerOf(const Farm& farm)
{
    const Stock held = holdings(farm);
    const QMap<QString, QString> names{
        {"coins", Text::tr("Coins")}, {"carts", Text::tr("Carts")}, {"animals", Text::tr("Animals")}};
    QList<AccountView> rows;
    for (const auto& [key, entries] : farm.ledger.asKeyValueRange()) {
        int came = 0;
        int went = 0;
        for (const int count : entries)
            (count > 0 ? came : went) += std::abs(count);
        rows.append({.id = key,
                     .name = names.contains(key) ? names[key] : Item::of(*farm.rules, key).name(),
                     .held = held.value(key),
                     .entries = entries,
                     .summary = Text::tr("%1 came, %2 went, %3 left").arg(came).arg(went).arg(held.value(key))});
    }
    return rows;
}

QList<MorningView> forecastOf(const Farm& farm, int days)
{
    Farm ahead = farm;
    QList<MorningView> mornings;
    for (int day = 0; day < days; ++day) {
        const int lastNote = ahead.lastNote;
        endDay(ahead);
        const Stock held = holdings(ahead);
        const QList<NoteView> notes = viewsOf(ahead, ahead.notesAfter(lastNote));
        mornings.append({.id = ahead.day,
                         .name = QString("%1 · %2").arg(dateOf(ahead, ahead.day), labelOf(ahead.sky())),
                         .weather = nameOf(ahead.sky()),
                         .coins = ahead.coins,
                         .hay = held.value("hay"),
                         .feed = held.value("feed"),
                         .meals = held.value("meal"),
                         .notes = notes,
                         .summary = Text::tr("Coins %1, hay %2, feed %3, meals %4")
                                        .arg(ahead.coins)
                                        .arg(held.value("hay"))
                                        .arg(held.value("feed"))
                                        .arg(held.value("meal")),
                         .troubles = troublesIn(notes)});
    }
    return mornings;
}

} // namespace petyard::farm
