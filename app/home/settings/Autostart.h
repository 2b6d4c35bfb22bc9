#pragma once

#include "core/Folders.h"

// Starting at login, by an XDG autostart entry. The entry is the only record, since the desktop's own settings can
// change it too.
namespace petyard::autostart {

/// What the entry passes to the window program.
constexpr auto flag = "--at-login";

bool isOn();
Status checkRemovable();
Status set(bool on, const Folders& folders);

} // namespace petyard::autostart
