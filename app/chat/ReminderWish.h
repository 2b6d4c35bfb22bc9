#pragma once

#include <QString>

#include <optional>

namespace petyard {

/// A message that asks for a reminder, in the words that `remind add` takes.
struct ReminderWish {
    QString text; ///< Empty if it does not say of what.
    std::optional<QString> in;
    std::optional<QString> at;
    std::optional<QString> every;

    bool saysWhen() const { return in || at || every; }
};

/// In any of the four languages, whichever the app is in. `hour` is the time now, for "at 5".
std::optional<ReminderWish> reminderWishIn(const QString& message, int hour);

} // namespace petyard
