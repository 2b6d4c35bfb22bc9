#pragma once

#include "home/Requests.h"

namespace petyard {

// What a friend says unasked. It is always scripted, so that no model is ever called unasked.

/// A passing line for a bubble, which is not saved. Empty if the repertoire cannot be read.
QString remarkOn(Home& home, const Friend& pal, const QString& topic);

/// The date as greetings count it: the small hours belong to the day before.
QDate greetingDay(const QDateTime& now);

/// Friends see the user for the first time today, and remember it.
struct MeetFriends {
    struct Greeting {
        QString friendId;
        QString text; ///< Empty with `chatter=off`.
        bool isGlad = false;
        bool asks = false;
    };

    QStringList friendIds;
    bool hasDesktop = false;
    bool isGreeted = false; ///< Another has just spoken for all, so only a newcomer adds a word.

    /// One speaks for all, and the words go into its conversation.
    Result<Greeting> run(const Context& context) const;
};

} // namespace petyard
