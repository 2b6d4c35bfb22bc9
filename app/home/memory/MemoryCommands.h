#pragma once

#include "core/Memory.h"
#include "home/Commands.h"

namespace petyard {

/// The newest first.
struct ListMemories {
    QString who;

    Result<QList<Memory>> run(const Context& context) const;
};

/// Something that the user tells, or corrects.
struct Tell {
    QString who;
    MemoryKind kind = MemoryKind::Likes; ///< That of the memory which it `replaces`, if it does.
    QString text;
    std::optional<qint64> replaces;

    Status run(const Context& context) const;
};

struct EraseMemory {
    QString who;
    std::optional<qint64> id; ///< Else all of them.

    Status run(const Context& context) const;
};

Command memoriesCommand();

} // namespace petyard
