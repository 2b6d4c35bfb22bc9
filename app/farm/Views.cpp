#include "farm/Views.h"

#include "farm/Audit.h"
#include "farm/Construction.h"
#include "farm/Days.h"
#include "farm/Goals.h"
#include "farm/Guide.h"
#include "farm/Labels.h"
#include "farm/Naming.h"
#include "farm/Stall.h"

namespace petyard::farm {
namespace {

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
             .price = stallPrice(farm, item),
             .hatches = !item.good->hatches.isEmpty(),
             .summary = Text::tr("%1 in store; the stall gives %2 for one").arg(count).arg(stallPrice(farm, item)),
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
    QList<BedView> beds;
    for (const Bed& bed : farm.beds) {
        const int left = std::max(farm.good(bed.crop).growsIn - bed.grown, 0);
        beds.append(
            {bed.patch, farm.good(bed.crop).name, bed.crop, left, bed.watered, Text::tr("%1 to go").arg(daysOf(left))});
    }
    QList<RowView> sites;
    for (const Site& site : farm.sites)
        sites.append({site.id, farm.building(site.id).name,
                      Text::tr("%1 to go").arg(spanOf(hour * workingHoursLeft(farm, site)))});
    QList<RowView> batches;
    for (const Batch& batch : farm.batches)
        batches.append({batch.id, farm.building(batch.id).name, labelOf(*farm.rules, byGood(batch.goods))});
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
            .guide = step ? GuideView{step->id, step->text} : GuideView(),
            .hint = hintOf(farm),
            .luck = qRound(full * farm.luck()),
            .murky = farm.murkyDays > 0,
            .successor = farm.successor,
            .mount = farm.mount,
            .beds = beds,
            .sites = sites,
            .batches = batches};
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
    ahead.changeDice();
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
