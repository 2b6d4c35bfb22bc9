#pragma once

#include "core/Folders.h"

namespace petyard {

// A bundle can be moved, or replaced by a newer one elsewhere. So hooks and the autostart entry name small scripts in
// the data folder, which each run of a bundle points at itself.

/// The path under which another program should remember one of ours.
QString lastingProgram(const Folders& folders, const QString& name);
/// Does nothing outside a bundle, unless one has left its scripts.
Status keepLaunchers(const Folders& folders);

} // namespace petyard
