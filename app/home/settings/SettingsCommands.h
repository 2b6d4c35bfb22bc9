#pragma once

#include "home/Commands.h"

namespace petyard {

struct SaveSettings {
    Settings wanted;
    bool setsAutostart = false; ///< Whether the desktop's entry is made to follow `startAtLogin`.

    Status run(const Context& context) const;
};

QList<Command> settingsCommands();

} // namespace petyard
