#pragma once

#include "core/Clock.h"
#include "core/Names.h"

#include <QList>

#include <array>

namespace petyard {

// Times are milliseconds since 1970, so they hold through restarts and suspend.

struct Reminder {
    static constexpr int longestText = 200;
    static constexpr int most = 100;

    qint64 id = 0;
    QString text;
    Millis due = 0;
    Millis every = 0; ///< 0 for once.

    bool operator==(const Reminder&) const = default;
};

enum class FocusState { Off, Focus, Break };

template <>
struct Names<FocusState> {
    static constexpr std::array words{"off", "focus", "break"};
};

/// A stretch of work, and the break after it.
struct FocusTimer {
    Millis focusEnds = 0;
    Millis breakEnds = 0;

    FocusState stateAt(Millis now) const
    {
        if (now < focusEnds)
            return FocusState::Focus;
        return now < breakEnds ? FocusState::Break : FocusState::Off;
    }
    /// When that state ends. It is past if the timer is off.
    Millis endAt(Millis now) const { return now < focusEnds ? focusEnds : breakEnds; }

    bool operator==(const FocusTimer&) const = default;
};

/// What the user has planned for the working day.
struct Agenda {
    QList<Reminder> reminders; ///< The next one first.
    FocusTimer focus;

    bool operator==(const Agenda&) const = default;
};

} // namespace petyard
