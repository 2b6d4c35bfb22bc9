#include "farm/Fair.h"

#include "farm/Fitness.h"
#include "farm/Labels.h"

namespace petyard::farm {
namespace {

const QStringList& themeIds(const Farm& farm)
{
    return farm.rules->village.themes.at(static_cast<size_t>(farm.season()));
}

int themeScoreOf(const Farm& farm, const QString& id)
{
    return themeIds(farm).contains(id) ? farm.rules->village.themeScore : 0;
}

Outcome enter(Farm& farm, const QString& name, int score)
{
    const Range days = farm.rules->village.fairDays;
    if (!isFairDay(farm))
        refuse(Text::tr("The fair is on days %1 to %2 of each season.").arg(days[0]).arg(days[1]));
    if (entryOf(farm) != nullptr)
        refuse(Text::tr("The farm has had its entry at this fair."));
    farm.fairs.push_back({name, farm.day, score});
    return Text::tr("Entered at the fair: %1, with %2 points. The prizes are given in the morning.")
        .arg(name, QString::number(score));
}

void judge(Farm& farm, FairEntry& entry)
{
    constexpr int yearsOfGain = 2;
    constexpr Range form{-6, 6};
    const VillageRules& village = farm.rules->village;
    const int year = (entry.day - 1) / (4 * farm.rules->calendar.seasonDays);
    entry.place = 1;
    for (const int rival : village.rivals)
        entry.place +=
            rival + village.rivalsGain * std::min(year, yearsOfGain) + farm.between(form) > entry.score ? 1 : 0;
    const int prize = village.prizes.at(static_cast<size_t>(entry.place) - 1);
    earn(farm, prize, "fair");
    farm.note("rosette",
              Text::tr("The fair. %1: %2, and %3 coins.").arg(entry.name, resultOf(entry), QString::number(prize)));
}

} // namespace

bool isFairDay(const Farm& farm)
{
    return farm.dayOfSeason() >= farm.rules->village.fairDays[0] &&
           farm.dayOfSeason() <= farm.rules->village.fairDays[1];
}

const FairEntry* entryOf(const Farm& farm)
{
    return !farm.fairs.empty() && farm.fairs.back().day > farm.day - farm.dayOfSeason() ? &farm.fairs.back() : nullptr;
}

QString themeOf(const Farm& farm)
{
    QStringList names;
    for (const QString& id : themeIds(farm)) {
        const Kind* kind = withId(farm.rules->kinds, id);
        names.append(kind != nullptr ? kind->name : farm.good(id).name);
    }
    return Text::tr("This season's judges favour: %1.").arg(names.join(", "));
}

int scoreOf(const Farm& farm, const Animal& animal)
{
    const CareRules& care = farm.rules->care;
    const auto [strength, agility, intellect] = farm.kindOf(animal).stats;
    const int build = animal.strength + animal.agility + animal.intellect - strength - agility - intellect;
    return 10 + 45 * animal.friendship / care.mostFriendship + 10 * animal.mood / care.mostMood +
           10 * animal.health / full + build + themeScoreOf(farm, animal.kind);
}

int scoreOf(const Farm& farm, const Item& item)
{
    return 25 + 14 * static_cast<int>(item.grade) + (item.large ? 10 : 0) + themeScoreOf(farm, item.good->id);
}

int firstPrizes(const Farm& farm)
{
    return static_cast<int>(std::ranges::count(farm.fairs, 1, &FairEntry::place));
}

QString resultOf(const FairEntry& entry)
{
    return QStringList{Text::tr("with the judges"), Text::tr("first prize"), Text::tr("second prize"),
                       Text::tr("third prize")}
        .value(entry.place, Text::tr("a kind word"));
}

Outcome enterAnimal(Farm& farm, const Animal& animal)
{
    demandAtHand(farm, animal);
    if (animal.sickDays > 0)
        refuse(Text::tr("%1 is ill.").arg(animal.name));
    return enter(farm, animal.name, scoreOf(farm, animal));
}

Outcome enterProduce(Farm& farm, const Item& item)
{
    if (item.good->sort != Sort::Produce)
        refuse(Text::tr("The fair judges animals and produce."));
    Outcome outcome = enter(farm, item.name(), scoreOf(farm, item));
    useUp(farm, item.key(), 1, "shown");
    return outcome;
}

void holdFair(Farm& farm)
{
    if (!farm.fairs.empty() && farm.fairs.back().place == 0)
        judge(farm, farm.fairs.back());
    if (farm.dayOfSeason() == farm.rules->village.fairDays[0])
        farm.note("rosette", Text::tr("The fair has begun. %1").arg(themeOf(farm)));
}

} // namespace petyard::farm
