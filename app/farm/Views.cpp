#include "farm/Views.h"

#include "farm/Audit.h"
#include "farm/Days.h"
#include "farm/Guide.h"
#include "farm/Labels.h"
#include "farm/Stall.h"

namespace petyard::farm {
namespace {

QJsonArray arrayOf(const QList<int>& numbers)
{
    QJsonArray array;
    std::ranges::copy(numbers, std::back_inserter(array));
    return array;
}

QJsonObject houseOf(const Farm& farm, Spot house)
{
    return {{"open", farm.house(house).open}, {"trough", farm.house(house).trough}, {"animals", farm.countAt(house)}};
}

QJsonObject wareOf(const QString& id, const QString& name, int price, const QString& summary)
{
    return {{"id", id}, {"name", name}, {"price", price}, {"summary", summary}};
}

} // namespace

QJsonObject toJson(const Stock& stock)
{
    QJsonObject object;
    for (const auto& [key, count] : stock.asKeyValueRange())
        object[key] = count;
    return object;
}

QJsonObject toJson(const Odds& odds)
{
    QJsonObject grades;
    for (const Grade grade : {Grade::Regular, Grade::Silver, Grade::Gold, Grade::Iridium})
        grades[nameOf(grade)] = odds.grades.at(static_cast<size_t>(grade));
    return {{"score", odds.score}, {"large", odds.large}, {"bonus", odds.bonus}, {"grades", grades}};
}

QJsonArray rowsOf(const Figures& rules, const Stock& stock)
{
    QJsonArray rows;
    for (const auto& [key, count] : stock.asKeyValueRange()) {
        const Item item = Item::of(rules, key);
        rows.append(QJsonObject{
            {"id", key},
            {"name", item.name()},
            {"good", item.good->id},
            {"goodName", item.good->name},
            {"sort", nameOf(item.good->sort)},
            {"count", count},
            {"price", stallPrice(rules, item)},
            {"hatches", !item.good->hatches.isEmpty()},
            {"summary", Text::tr("%1 in store; the stall gives %2 for one").arg(count).arg(stallPrice(rules, item))}});
    }
    return rows;
}

QJsonObject statusOf(const Farm& farm)
{
    const std::optional<Step> step = guideStep(farm);
    QJsonArray wanderers;
    for (const Animal& animal : farm.animals) {
        if (animal.place == Spot::Wandering)
            wanderers.append(QJsonObject{{"id", animal.id}, {"name", animal.name}, {"summary", stageOf(farm, animal)}});
    }
    return {{"day", farm.day},
            {"season", nameOf(farm.season())},
            {"time", clockOf(farm.minute)},
            {"night", farm.minute >= farm.rules->calendar.dusk},
            {"weather", nameOf(farm.sky())},
            {"summary", QString("%1 · %2 · %3").arg(dateOf(farm, farm.day), labelOf(farm.sky()), clockOf(farm.minute))},
            {"coins", farm.coins},
            {"active", farm.active},
            {"store", toJson(farm.store)},
            {"silo", farm.silo},
            {"coop", houseOf(farm, Spot::Coop)},
            {"barn", houseOf(farm, Spot::Barn)},
            {"bowl", farm.bowl},
            {"grass", arrayOf(farm.grass)},
            {"truffles", arrayOf(farm.finds)},
            {"built", QJsonArray::fromStringList(farm.built)},
            {"incubating", farm.incubating.isEmpty() ? QJsonValue() : farm.incubating},
            {"wanderers", wanderers},
            {"guide", step ? QJsonObject{{"id", step->id}, {"summary", step->text}} : QJsonValue()}};
}

QJsonArray notesAfter(const Farm& farm, int number)
{
    QJsonArray notes;
    for (const Note& note : farm.notes) {
        if (note.number > number) {
            notes.append(QJsonObject{{"id", note.number},
                                     {"name", dateOf(farm, note.day) + ' ' + clockOf(note.minute)},
                                     {"summary", note.text},
                                     {"day", note.day},
                                     {"time", clockOf(note.minute)},
                                     {"morning", note.minute == farm.rules->calendar.dawn},
                                     {"icon", note.icon},
                                     {"urgent", note.urgent}});
        }
    }
    return notes;
}

QJsonArray reportOf(const Farm& farm)
{
    return notesAfter(farm, 0);
}

QJsonObject stallOf(const Farm& farm)
{
    const Figures& rules = *farm.rules;
    QJsonArray animals;
    for (const Kind& kind : rules.kinds) {
        if (kind.price == 0)
            continue;
        const QString gives = QString("%1 · %2").arg(withId(rules.goods, kind.product)->name, howOften(kind.cycle));
        animals.append(
            wareOf(kind.id, kind.name, kind.price,
                   kind.soldGrown ? gives : Text::tr("%1, once grown in %2").arg(gives, daysOf(kind.grownAt))));
    }
    QJsonArray supplies;
    QJsonArray gear;
    for (const Good& good : rules.goods) {
        if (good.price > 0)
            (good.sort == Sort::Gear ? gear : supplies).append(wareOf(good.id, good.name, good.price, good.note));
    }
    QJsonArray buildings;
    for (const Building& building : rules.buildings) {
        if (!farm.has(building.id))
            buildings.append(wareOf(building.id, building.name, building.price, building.note));
    }
    return {{"store", rowsOf(rules, farm.store)},
            {"weight", weightOf(rules, farm.store)},
            {"space", rules.trade.storeSpace},
            {"animals", animals},
            {"supplies", supplies},
            {"gear", gear},
            {"buildings", buildings}};
}

QJsonArray ledgerOf(const Farm& farm)
{
    const Stock held = holdings(farm);
    const QMap<QString, QString> names{
        {"coins", Text::tr("Coins")}, {"carts", Text::tr("Carts")}, {"animals", Text::tr("Animals")}};
    QJsonArray rows;
    for (const auto& [key, entries] : farm.ledger.asKeyValueRange()) {
        int came = 0;
        int went = 0;
        for (const int count : entries)
            (count > 0 ? came : went) += std::abs(count);
        rows.append(
            QJsonObject{{"id", key},
                        {"name", names.contains(key) ? names[key] : Item::of(*farm.rules, key).name()},
                        {"held", held.value(key)},
                        {"entries", toJson(entries)},
                        {"summary", Text::tr("%1 came, %2 went, %3 left").arg(came).arg(went).arg(held.value(key))}});
    }
    return rows;
}

QJsonArray forecastOf(const Farm& farm, int days)
{
    Farm ahead = farm;
    QJsonArray mornings;
    for (int day = 0; day < days; ++day) {
        const int lastNote = ahead.lastNote;
        endDay(ahead);
        const Stock held = holdings(ahead);
        mornings.append(QJsonObject{{"id", ahead.day},
                                    {"name", QString("%1 · %2").arg(dateOf(ahead, ahead.day), labelOf(ahead.sky()))},
                                    {"weather", nameOf(ahead.sky())},
                                    {"coins", ahead.coins},
                                    {"hay", held.value("hay")},
                                    {"feed", held.value("feed")},
                                    {"meals", held.value("meal")},
                                    {"notes", notesAfter(ahead, lastNote)},
                                    {"summary", Text::tr("Coins %1, hay %2, feed %3, meals %4")
                                                    .arg(ahead.coins)
                                                    .arg(held.value("hay"))
                                                    .arg(held.value("feed"))
                                                    .arg(held.value("meal"))}});
    }
    return mornings;
}

} // namespace petyard::farm
