#pragma once

#include "chat/Speaker.h"
#include "core/Memory.h"
#include "life/Catalog.h"

namespace petyard {

// Memories in words.

/// What a memory is of, in the user's language: a name, a date, a fish.
QString subjectOf(const Memory& memory, const Catalog& catalog);
/// What kind of memory it is, as a list heads it.
QString labelOf(MemoryKind kind);
/// Gives the speaker its `facts` and `memories`. `memories` has the newest first.
void recall(Speaker& speaker, const QList<Memory>& memories, const Catalog& catalog);

} // namespace petyard
