#pragma once

#include "core/Clock.h"
#include "core/Result.h"

namespace petyard {

constexpr Millis oneSecond = 1000;
constexpr Millis oneMinute = 60 * oneSecond;
constexpr Millis oneHour = 60 * oneMinute;
constexpr Millis oneDay = 24 * oneHour;

/// As people type it: 20m, 1h30m, 1.5 hours. From a second to a year.
Result<Millis> parseDuration(const QString& typed);

/// The next time that the clock reads so: 17:30, 5:30 pm, 5pm.
Result<QDateTime> parseNextTime(const QString& typed, const QDateTime& now);

/// Exactly, as `parseDuration` reads it.
QString spelledDuration(Millis duration);
/// In the user's language, and no finer than is worth reading.
QString roughDuration(Millis duration);
/// The time, with its date unless that is today's.
QString timeForReading(Millis sinceEpoch, const QDateTime& now);

} // namespace petyard
