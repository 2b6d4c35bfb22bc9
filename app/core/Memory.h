#pragma once

#include "core/Clock.h"
#include "core/Names.h"

#include <array>

namespace petyard {

enum class MemoryKind {
    // What the user has told.
    Name,
    Birthday,
    Likes,
    Dislikes,
    // What has happened.
    Days,
    Absence,
    Gift,
    Catch,
    Find,
    Visitor,
    Snack,
    Toy,
    Trick,
    Festival,
    Photo,
};

template <>
struct Names<MemoryKind> {
    static constexpr std::array words{"name", "birthday", "likes", "dislikes", "days",  "absence",  "gift", "catch",
                                      "find", "visitor",  "snack", "toy",      "trick", "festival", "photo"};
};

/// One thing that a friend remembers.
struct Memory {
    static constexpr int longest = 80;
    /// Of any one kind. The oldest gives way.
    static constexpr int mostOfAKind = 20;

    bool isTold() const { return kind <= MemoryKind::Dislikes; }
    /// A new one takes the place of the last.
    bool isOnlyOne() const
    {
        return kind <= MemoryKind::Birthday || kind == MemoryKind::Days || kind == MemoryKind::Absence;
    }

    MemoryKind kind = MemoryKind::Name;
    /// The user's words; a birthday as MM-dd; a number of days; a species' picture; or the word that commands take.
    QString what;
    Millis at = 0;
    qint64 id = 0;
};

} // namespace petyard
