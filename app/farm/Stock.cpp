#include "farm/Stock.h"

#include "farm/Labels.h"
#include "farm/Parameter.h"

namespace petyard::farm {

Item Item::of(const Rules& rules, const QString& key)
{
    const QString stem = key.section(':', 0, 0);
    const bool large = stem.startsWith(u"large-");
    const std::optional<Grade> grade = key.contains(':') ? fromName<Grade>(key.section(':', 1)) : Grade::Regular;
    return {grade ? withId(rules.goods, large ? stem.section('-', 1) : stem) : nullptr, large,
            grade.value_or(Grade::Regular)};
}

QString Item::key() const
{
    return (large ? "large-" : "") + good->id + (grade == Grade::Regular ? QString() : ':' + nameOf(grade));
}

QString Item::name() const
{
    QStringList merits;
    if (large)
        merits.append(Text::tr("large"));
    if (grade != Grade::Regular)
        merits.append(labelOf(grade));
    return merits.isEmpty() ? good->name : QString("%1 (%2)").arg(good->name, merits.join(", "));
}

int Item::worthAt(const Rules& rules, double price) const
{
    return qRound(price * rules.quality.worth.at(static_cast<size_t>(grade)) * (large ? rules.quality.largeWorth : 1));
}

Stock byGood(const Stock& stock)
{
    Stock plain;
    for (const auto& [key, count] : stock.asKeyValueRange())
        add(plain, key.section(':', 0, 0).remove("large-"), count);
    return plain;
}

QString labelOf(const Rules& rules, const QString& key, int count)
{
    if (key == u"coins")
        return Text::tr("%1 coins").arg(count);
    return QString("%1 × %2").arg(Item::of(rules, key).name()).arg(count);
}

QString labelOf(const Rules& rules, const Stock& stock)
{
    QStringList parts;
    for (const auto& [key, count] : stock.asKeyValueRange())
        parts.append(labelOf(rules, key, count));
    return parts.join(", ");
}

int weightOf(const Rules& rules, const Stock& stock)
{
    int weight = 0;
    for (const auto& [key, count] : stock.asKeyValueRange())
        weight += key == u"coins" ? 0 : Item::of(rules, key).good->weight * count;
    return weight;
}

int storeRoom(const Farm& farm)
{
    return farm.rules->trade.storeSpace - weightOf(*farm.rules, farm.store);
}

bool fitsInStore(const Farm& farm, const QString& key, int count)
{
    return count == 0 || Item::of(*farm.rules, key).good->weight * count <= storeRoom(farm);
}

void add(Stock& stock, const QString& key, int count)
{
    if ((stock[key] += count) == 0)
        stock.remove(key);
}

void add(Stock& stock, const Stock& more, int times)
{
    for (const auto& [key, count] : more.asKeyValueRange())
        add(stock, key, count * times);
}

void book(Farm& farm, const QString& key, int count, const QString& reason)
{
    if (count == 0)
        return;
    const Item item = Item::of(*farm.rules, key);
    add(farm.ledger[item.good != nullptr ? item.good->id : key], reason, count);
    if (key == u"coins")
        add(farm.takings, reason, count);
    else if (item.good != nullptr && item.good->sort == Sort::Produce && count > 0)
        farm.collection[item.good->id] =
            std::max(farm.collection.value(item.good->id), 1 + static_cast<int>(item.grade));
}

void putAway(Farm& farm, const QString& key, int count)
{
    if (!fitsInStore(farm, key, count))
        refuse(Text::tr("The store has no room for %1. Sell something first.").arg(labelOf(*farm.rules, key, count)));
    add(farm.store, key, count);
}

void takeOut(Farm& farm, const QString& key, int count)
{
    if (farm.store.value(key) < count)
        refuse(Text::tr("That takes %1, and the store has %2.")
                   .arg(labelOf(*farm.rules, key, count))
                   .arg(farm.store.value(key)));
    add(farm.store, key, -count);
}

void gain(Farm& farm, const QString& key, int count, const QString& reason)
{
    putAway(farm, key, count);
    book(farm, key, count, reason);
}

void useUp(Farm& farm, const QString& key, int count, const QString& reason)
{
    takeOut(farm, key, count);
    book(farm, key, -count, reason);
}

void withdraw(Farm& farm, int coins)
{
    if (farm.coins < coins)
        refuse(Text::tr("That costs %1 coins, and you have %2.").arg(coins).arg(farm.coins));
    farm.coins -= coins;
}

void pay(Farm& farm, int coins, const QString& reason)
{
    withdraw(farm, coins);
    book(farm, "coins", -coins, reason);
}

void earn(Farm& farm, int coins, const QString& reason)
{
    farm.coins += coins;
    book(farm, "coins", coins, reason);
}

Stock humblestOf(const Rules& rules, const Stock& stock, const QString& good, int count)
{
    QStringList keys = stock.keys();
    keys.removeIf([&](const QString& key) { return Item::of(rules, key).good->id != good; });
    std::ranges::stable_sort(keys, {},
                             [&rules](const QString& key) { return Item::of(rules, key).worthAt(rules, full); });
    Stock chosen;
    for (const QString& key : std::as_const(keys)) {
        add(chosen, key, std::min(count, stock[key]));
        count -= chosen.value(key);
    }
    return chosen;
}

void useUpHumblest(Farm& farm, const QString& good, int count, const QString& reason)
{
    if (const int held = byGood(farm.store).value(good); held < count)
        refuse(Text::tr("That takes %1, and the store has %2.").arg(labelOf(*farm.rules, good, count)).arg(held));
    const Stock chosen = humblestOf(*farm.rules, farm.store, good, count);
    for (const auto& [key, some] : chosen.asKeyValueRange())
        useUp(farm, key, some, reason);
}

QString wishFor(const QString& key, int count)
{
    return key + '=' + QString::number(count);
}

Stock chosenFromStore(const Farm& farm, const QStringList& wishes)
{
    Stock chosen;
    for (const auto& [key, count] : farm.store.asKeyValueRange()) {
        if (wishes.isEmpty() && Item::of(*farm.rules, key).good->sort == Sort::Produce)
            chosen[key] = count;
    }
    QStringList countedFirst = wishes;
    std::stable_partition(countedFirst.begin(), countedFirst.end(),
                          [](const QString& wish) { return wish.contains('='); });
    for (const QString& wish : countedFirst) {
        const QString name = wish.section('=', 0, 0).trimmed().toLower();
        const Item wanted = itemCalled(*farm.rules, name);
        const bool isCounted = wish.contains('=');
        int left = isCounted ? Number(wish.section('=', 1)).within(1, mostAtOnce) : mostAtOnce;
        for (const auto& [key, count] : farm.store.asKeyValueRange()) {
            // A good's bare name stands for all its sizes and grades.
            const bool matches = wanted.large || name.contains(':') ? key == wanted.key()
                                                                    : Item::of(*farm.rules, key).good == wanted.good;
            const int taken = matches ? std::min(left, count - chosen.value(key)) : 0;
            add(chosen, key, taken);
            left -= taken;
        }
        if (isCounted && left > 0)
            refuse(Text::tr("The store is short of %1.").arg(labelOf(*farm.rules, wanted.key(), left)));
    }
    return chosen;
}

} // namespace petyard::farm
