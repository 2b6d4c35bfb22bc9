#include "core/Calendar.h"

#include <QFile>

namespace petyard {
namespace {

int northernMonth(QDate date, Hemisphere hemisphere)
{
    return hemisphere == Hemisphere::North ? date.month() : (date.month() + 5) % 12 + 1;
}

struct FestivalDates {
    Festival festival;
    int first; // month * 100 + day, in the north
    int last;
};

constexpr std::array<FestivalDates, 4> seasonalFestivals{{
    {Festival::Blossom, 401, 420},
    {Festival::Fireflies, 720, 820},
    {Festival::Harvest, 908, 1015},
    {Festival::Lights, 1210, 1231},
}};

} // namespace

Season seasonOn(QDate date, Hemisphere hemisphere)
{
    const int monthsSinceMarch = (northernMonth(date, hemisphere) + 9) % 12;
    return static_cast<Season>(monthsSinceMarch / 3);
}

std::optional<Festival> festivalOn(QDate date, Hemisphere hemisphere)
{
    if (date.month() == 1 && date.day() <= 7)
        return Festival::NewYear;
    const int day = northernMonth(date, hemisphere) * 100 + date.day();
    for (const FestivalDates& dates : seasonalFestivals) {
        if (day >= dates.first && day <= dates.last)
            return dates.festival;
    }
    return std::nullopt;
}

Hemisphere hemisphereOf(const QByteArray& zone)
{
    // Not zone1970.tab, which omits zones such as Africa/Harare.
    QFile table("/usr/share/zoneinfo/zone.tab");
    if (!table.open(QIODevice::ReadOnly))
        return Hemisphere::North;
    while (!table.atEnd()) {
        const QByteArrayList fields = table.readLine().trimmed().split('\t');
        if (fields.size() >= 3 && fields[2] == zone)
            return fields[1].startsWith('-') ? Hemisphere::South : Hemisphere::North;
    }
    return Hemisphere::North;
}

} // namespace petyard
