#pragma once

#include "core/Folders.h"

#include <QStringList>

namespace petyard {

/// `$CODEX_HOME/pets`, or `~/.codex/pets`, whether or not it is there.
QString codexPetsFolder();

/// The folders there whose pets are not on the shelf. A faulty one is listed too, so that importing it tells why.
QStringList newCodexPets(const Folders& folders);

} // namespace petyard
