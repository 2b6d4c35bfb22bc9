#include "farm/Roads.h"

#include "farm/Labels.h"

namespace petyard::farm {
namespace {

template <typename Stretch>
bool joins(const Stretch& stretch, Stop from, Stop to)
{
    return (stretch.from == from && stretch.to == to) || (stretch.from == to && stretch.to == from);
}

} // namespace

int roadMinutes(const Rules& rules, Stop from, Stop to)
{
    const auto road = std::ranges::find_if(rules.travel.roads, [=](const Road& each) { return joins(each, from, to); });
    return road == rules.travel.roads.end() ? 0 : road->minutes;
}

const Hazard* hazardOn(const Farm& farm, Stop from, Stop to)
{
    const auto found = std::ranges::find_if(farm.hazards, [&](const Hazard& hazard) {
        return joins(hazard, from, to) && hazard.starts <= farm.now() && farm.now() < hazard.ends;
    });
    return found == farm.hazards.end() ? nullptr : &*found;
}

QList<Stop> routeOf(const Farm& farm, Stop from, Stop to, Closures closures)
{
    // With five stops, every way can be tried.
    QList<Stop> best;
    for (QList<QList<Stop>> ways{{from}}; !ways.isEmpty();) {
        const QList<Stop> way = ways.takeFirst();
        const Stop end = way.last();
        if (end == to && (best.isEmpty() || minutesAlong(*farm.rules, way, 1) < minutesAlong(*farm.rules, best, 1)))
            best = way;
        for (const Road& road : farm.rules->travel.roads) {
            const Stop next = road.from == end ? road.to : road.from;
            if (joins(road, end, next) && !way.contains(next) &&
                (closures == Closures::Ignored || hazardOn(farm, end, next) == nullptr))
                ways.append(way + QList{next});
        }
    }
    return best;
}

int minutesAlong(const Rules& rules, const QList<Stop>& route, double speed)
{
    const int step = rules.calendar.step;
    int minutes = 0;
    for (qsizetype next = 1; next < route.size(); ++next)
        minutes += step * qCeil(roadMinutes(rules, route[next - 1], route[next]) / (speed * step));
    return minutes;
}

void brewHazard(Farm& farm)
{
    const TravelRules& travel = farm.rules->travel;
    const bool floods = farm.sky() == Sky::Rain;
    if (!(floods || farm.season() == Season::Summer) || !farm.chance(floods ? travel.floodChance : travel.fireChance))
        return;
    const Road& road = travel.roads[farm.between({0, static_cast<int>(travel.roads.size()) - 1})];
    const int starts = farm.now() + hour * farm.between({1, farm.dayLength() / hour / 2});
    farm.hazards.push_back({floods ? Peril::Flood : Peril::Fire, road.from, road.to, starts,
                            starts + hour * farm.between(travel.hazardHours)});
}

void stepHazards(Farm& farm)
{
    std::erase_if(farm.hazards, [&farm](const Hazard& hazard) { return hazard.ends <= farm.now(); });
    for (const Hazard& hazard : farm.hazards) {
        if (hazard.starts == farm.now())
            farm.note(nameOf(hazard.peril), Text::tr("%1: the road %2 – %3 is closed.")
                                                .arg(labelOf(hazard.peril), labelOf(hazard.from), labelOf(hazard.to)));
    }
}

} // namespace petyard::farm
