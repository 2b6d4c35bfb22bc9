#include "core/Scenery.h"

#include <QRandomGenerator>

namespace petyard {

TimeOfDay timeOfDayAt(QTime time, Season season)
{
    const int longer = season == Season::Summer ? 1 : (season == Season::Winter ? -1 : 0);
    const int dawn = 6 - longer;
    const int sunset = 18 + longer;
    if (time.hour() < dawn || time.hour() >= sunset + 2)
        return TimeOfDay::Night;
    return time.hour() < sunset ? TimeOfDay::Day : TimeOfDay::Evening;
}

bool isDawnAt(QTime time, Season season)
{
    return timeOfDayAt(time, season) == TimeOfDay::Day && timeOfDayAt(time.addSecs(-3600), season) == TimeOfDay::Night;
}

Weather weatherAt(const QDateTime& local, Season season)
{
    QRandomGenerator dice(static_cast<quint32>(local.date().toJulianDay() * 8 + local.time().hour() / 3));
    const int percent = dice.bounded(100);
    if (season == Season::Winter)
        return percent < 25 ? Weather::Snow : Weather::Clear;
    return percent < 12 ? Weather::Rain : Weather::Clear;
}

} // namespace petyard
