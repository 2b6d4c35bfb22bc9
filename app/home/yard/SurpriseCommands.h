#pragma once

#include "home/yard/Earnings.h"

namespace petyard {

/// Brings the day's surprise, unless it has come or nobody lives here.
struct BringSurprise {
    Status run(const Context& context) const;
};

/// Reads a letter, digs up a find, or greets a visitor.
struct OpenSurprise {
    int number = 0;
    QString friendId; ///< Who is there for it. It may be empty.

    /// Gives what has gone into the album, if anything.
    Result<std::optional<Find>> run(const Context& context) const;
};

/// A surprise as the user is told of it.
struct SurpriseWords {
    QString title;
    QString details; ///< For a letter, its text.
    QString picture;
};

/// The newest first. A wish waits out of sight for a friend who has gone home.
QList<std::pair<Surprise, SurpriseWords>> shownSurprises(const Home& home);

QList<Command> surpriseCommands();

} // namespace petyard
