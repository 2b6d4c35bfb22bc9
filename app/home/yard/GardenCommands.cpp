#include "home/yard/GardenCommands.h"

#include "core/Text.h"
#include "home/Lookup.h"
#include "home/yard/YardPlay.h"

#include <QJsonArray>

namespace petyard {
namespace {

bool isPlot(int plot)
{
    return plot >= 0 && plot < Keepsakes::plots;
}

QJsonArray bedOf(const Home& home)
{
    const Millis now = home.epochNow();
    QJsonArray plots;
    for (int plot = 0; plot < Keepsakes::plots; ++plot) {
        const Plant plant = home.keepsakes().plants.value(plot);
        const Species* flower = home.catalog().find(Chapter::Flowers, plant.kind);
        const auto orNull = [flower](const auto& value) {
            return flower != nullptr ? QJsonValue(value()) : QJsonValue();
        };
        plots.append(
            QJsonObject{{"plot", plot + 1},
                        {"flower", orNull([&] { return flower->id; })},
                        {"name", orNull([&] { return flower->name; })},
                        {"growth", orNull([&] { return nameOf(plant.growth(*flower, now, home.scenery().time)); })},
                        {"minutesLeft", orNull([&] { return (plant.timeLeft(*flower, now) + 59'999) / 60'000; })},
                        {"wet", plant.isWet(now)}});
    }
    return plots;
}

void runGarden(const Call& call)
{
    const QString work = call.word(0).toLower();
    const int plot = call.word(1).toInt() - 1;
    const qsizetype words = QMap<QString, int>{{"sow", 3}, {"water", 1}, {"pick", 2}, {"dig", 2}}.value(work);
    if (call.request.arguments.size() != words || (words > 1 && !isPlot(plot))) {
        return call.reply(
            Reply::wrongUsage(Text::tr("Write: sow PLOT FLOWER, water, pick PLOT or dig PLOT. The plots are 1 to %1.")
                                  .arg(Keepsakes::plots)));
    }
    const Result<Friend> helper = call.option("friend") ? addressee(*call.home, call.option("friend")) : Friend();
    const auto bed = [home = call.home](const auto& /*answer*/) { return bedOf(*home); };
    if (!helper)
        call.reply(Reply::refusal(helper.error()));
    else if (work == "sow")
        call.answer(Sow{plot, call.word(2)}, bed);
    else if (work == "water")
        call.answer(WaterBed{helper->id}, bed);
    else if (work == "pick")
        call.answer(Pick{plot, helper->id}, bed);
    else if (work == "dig")
        call.answer(DigUp{plot}, bed);
    else
        call.reply(Reply::success(bed(Done{})));
}

} // namespace

Status StartGarden::run(const Context& context) const
{
    Home& home = *context.home;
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

Status Sow::run(const Context& context) const
{
    Home& home = *context.home;
    Keepsakes keepsakes = home.keepsakes();
    if (!isPlot(plot) || keepsakes.plants.contains(plot))
        return Error{Text::tr("That plot is not free.")};
    QStringList offered;
    for (const Species& species : home.catalog().chapter(Chapter::Flowers)) {
        if (!species.seasons.contains(home.season()))
            continue;
        if (sameWords(species.id, flower) || sameWords(species.name, flower)) {
            keepsakes.plants[plot] = {species.id, 0, home.epochNow()};
            return home.save(keepsakes);
        }
        offered.append(species.id);
    }
    return Error{Text::tr("That cannot be sown in this season. These can: %1.").arg(offered.join(", "))};
}

Result<int> WaterBed::run(const Context& context) const
{
    Home& home = *context.home;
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

Result<Find> Pick::run(const Context& context) const
{
    Home& home = *context.home;
    Keepsakes keepsakes = home.keepsakes();
    const Plant plant = keepsakes.plants.take(plot);
    const Species* flower = home.catalog().find(Chapter::Flowers, plant.kind);
    if (flower == nullptr || plant.growth(*flower, home.epochNow(), home.scenery().time) != Growth::Bloom)
        return Error{Text::tr("Nothing is in bloom there.")};
    Result<Find> find = addToAlbum(home, keepsakes, {*flower}, friendId, Kindness::Gift);
    if (find && context.app != nullptr)
        context.app->yard().thank(*find, friendId);
    return find;
}

Status DigUp::run(const Context& context) const
{
    Keepsakes keepsakes = context.home->keepsakes();
    keepsakes.plants.remove(plot);
    return context.home->save(keepsakes);
}

Command gardenCommand()
{
    using namespace takes;
    return {.verb = "garden",
            .parameters = {optional(oneOf({"sow", "water", "pick", "dig"})), optional(word("PLOT")),
                           optional(word("FLOWER")), option("friend", "FRIEND")},
            .summary = Text::tr("Show the flower bed, or work in it"),
            .run = runGarden,
            .prose = listing({"plot", "name", "growth", "wet", "minutesLeft"})};
}

} // namespace petyard
