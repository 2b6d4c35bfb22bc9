#pragma once

#include "petfile/Import.h"

namespace petyard {

/// What a window says when an import has ended.
struct ImportNews {
    static ImportNews of(const QList<Imported>& results);

    QString title;
    QString details;
    bool isProblem = false;
    QString lastId;     ///< Of the last pet that arrived, if any did.
    QString sheetToCut; ///< The path of one that was refused for its grid.
};

} // namespace petyard
