#include "farm/Workshop.h"

namespace petyard::farm {
namespace {

Stock madeFrom(const Farm& farm, const Stock& goods)
{
    Stock made;
    for (const auto& [key, count] : goods.asKeyValueRange()) {
        Item item = Item::of(*farm.rules, key);
        item.good = &farm.good(item.good->becomes);
        add(made, item.key(), count);
    }
    return made;
}

} // namespace

bool isMachine(const Rules& rules, const QString& building)
{
    return std::ranges::count(rules.goods, building, &Good::machine) > 0;
}

Stock batchFor(const Farm& farm, const Building& machine, const Good* good)
{
    const Rules& rules = *farm.rules;
    QStringList keys = farm.store.keys();
    std::ranges::stable_sort(keys, std::greater(), [&rules](const QString& key) {
        const Item item = Item::of(rules, key);
        return item.worthAt(rules, item.good->worth);
    });
    Stock goods;
    int room = machine.room;
    for (const QString& key : std::as_const(keys)) {
        if (const Good* held = Item::of(rules, key).good;
            held->machine == machine.id && (good == nullptr || good == held))
            add(goods, key, std::min(room, farm.store[key]));
        room -= goods.value(key);
    }
    return goods;
}

Outcome loadMachine(Farm& farm, const Building& machine, const Good* good)
{
    if (!farm.has(machine.id))
        refuse(Text::tr("The farm has none: %1.").arg(machine.name));
    if (withId(farm.batches, machine.id) != nullptr)
        refuse(Text::tr("%1: at work until the morning.").arg(machine.name));
    const Stock goods = batchFor(farm, machine, good);
    if (goods.isEmpty())
        refuse(Text::tr("The store has nothing for it. %1").arg(machine.note));
    for (const auto& [key, count] : goods.asKeyValueRange())
        takeOut(farm, key, count);
    farm.batches.push_back({machine.id, goods, farm.day + 1});
    return Text::tr("Ready in the morning: %1.").arg(labelOf(*farm.rules, byGood(madeFrom(farm, goods))));
}

void finishBatches(Farm& farm)
{
    for (Batch& batch : farm.batches) {
        if (farm.day < batch.readyOn)
            continue;
        const Stock made = madeFrom(farm, batch.goods);
        if (weightOf(*farm.rules, made) > storeRoom(farm))
            continue;
        for (const auto& [key, count] : batch.goods.asKeyValueRange())
            book(farm, key, -count, "worked");
        for (const auto& [key, count] : made.asKeyValueRange())
            gain(farm, key, count, "made");
        batch.goods.clear();
        farm.mark("made");
        farm.note(byGood(made).firstKey(), Text::tr("Made overnight: %1.").arg(labelOf(*farm.rules, byGood(made))));
    }
    std::erase_if(farm.batches, [](const Batch& batch) { return batch.goods.isEmpty(); });
}

} // namespace petyard::farm
