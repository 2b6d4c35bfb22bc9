#include "core/Scenery.h"

#include <QRandomGenerator>

namespace petyard {

TimeOfDay timeOfDayAt(QTime time, Season season)
{
    const int longer = season == Season::Summer ? 1 : (season == Season::Winter ? -1 : 0);
    const int sunrise = 7 - longer;
    const int sunset = 18 + longer;
    if (time.hour() >= sunrise && time.hour() < sunset)
        return TimeOfDay::Day;
    return time.hour() >= sunrise - 1 && time.hour() < sunset + 2 ? TimeOfDay::Evening : TimeOfDay::Night;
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
