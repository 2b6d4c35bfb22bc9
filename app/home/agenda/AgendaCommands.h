#pragma once

#include "home/Commands.h"

namespace petyard {

struct AddReminder {
    QString text;
    // As they were typed. A repeating one begins at its time, or else after one period.
    std::optional<QString> in;
    std::optional<QString> at;
    std::optional<QString> every;

    Result<Reminder> run(const Context& context) const;
};

struct RemoveReminder {
    qint64 id = 0;

    Result<Reminder> run(const Context& context) const;
};

/// Those that are due have been shown. One that repeats is due next in the future, however often it was missed.
struct TakeDueReminders {
    Result<QList<Reminder>> run(const Context& context) const;
};

struct SetFocus {
    static constexpr int usualMinutes = 25;

    std::optional<int> minutes; ///< None stops the timer.

    Status run(const Context& context) const;
};

QList<Command> agendaCommands();

} // namespace petyard
