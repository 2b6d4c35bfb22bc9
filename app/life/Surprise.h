#pragma once

#include "core/Memory.h"

#include <QDate>

namespace petyard {

/// The small new thing of one day. It waits for as long as it takes.
struct Surprise {
    enum class Kind { Letter, Find, Wish, Visitor };

    /// Whether that friend's deed is what this waits for.
    bool isGrantedBy(const QString& doer, const Memory& deed) const
    {
        return kind == Kind::Wish && !isDone && doer == friendId &&
               (nameOf(deed.kind) + ' ' + deed.what).startsWith(subject);
    }

    int number = 0; ///< Counts the days that brought one, so a day that is missed skips none.
    QDate day;
    Kind kind = Kind::Letter;
    /// A letter's id; the picture of a find or a visitor; or how the deed that is wished for begins, as `catch fish`.
    QString subject;
    QString friendId; ///< Who wrote, or wishes.
    QString friendName;
    bool isDone = false;

    bool operator==(const Surprise&) const = default;
};

template <>
struct Names<Surprise::Kind> {
    static constexpr std::array words{"letter", "find", "wish", "visitor"};
};

} // namespace petyard
