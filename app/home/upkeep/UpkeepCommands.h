#pragma once

#include "home/Commands.h"
#include "home/upkeep/Restore.h"

namespace petyard {

struct BackUp {
    QString path;
    bool replaces = false;

    void run(const Context& context, const Then<BundleContents>& then) const;
};

struct RestoreBackup {
    QString path;

    void run(const Context& context, const Then<Restored>& then) const;
};

QList<Command> upkeepCommands();

} // namespace petyard
