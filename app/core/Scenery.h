#pragma once

#include "core/Calendar.h"

#include <QDateTime>

namespace petyard {

enum class TimeOfDay { Day, Evening, Night };
enum class Weather { Clear, Rain, Snow };

template <>
struct Names<TimeOfDay> {
    static constexpr std::array words{"day", "evening", "night"};
};
template <>
struct Names<Weather> {
    static constexpr std::array words{"clear", "rain", "snow"};
};

/// What the yard is like now.
struct Scenery {
    Season season = Season::Spring;
    TimeOfDay time = TimeOfDay::Day;
    Weather weather = Weather::Clear;
    std::optional<Festival> festival;
    bool isDawn = false; ///< The day's first hour.

    TimeOfDay light() const { return isDawn ? TimeOfDay::Evening : time; }

    bool operator==(const Scenery&) const = default;
};

/// Days are longer in summer.
TimeOfDay timeOfDayAt(QTime time, Season season);
bool isDawnAt(QTime time, Season season);

/// Made up, and the same for everyone at one local time. It lasts three hours, and is snow only in winter.
Weather weatherAt(const QDateTime& local, Season season);

} // namespace petyard
