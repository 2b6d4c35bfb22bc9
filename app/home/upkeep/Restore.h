#pragma once

#include "home/Home.h"
#include "store/Bundle.h"

namespace petyard {

struct Restored {
    BundleContents contents;
    QString replaced; ///< The backup of what was here.
    QString warning;  ///< What failed after the commit.
};

/// Checks the backup, backs up what is here, and replaces that in one commit. The pets follow the commit.
void restoreFrom(Home& home, const QString& path, std::function<void(const Result<Restored>&)> done);

/// Puts a committed restore's pets on the shelf, or clears those of one that was not. A kill can leave either.
Status finishRestore(Home& home);

} // namespace petyard
