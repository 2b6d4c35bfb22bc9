#pragma once

#include "core/Folders.h"
#include "core/Pet.h"

#include <QStringList>

// Pets that are at hand and not on the shelf, for importing in one click.

namespace petyard {

/// `$CODEX_HOME/pets`, or `~/.codex/pets`, whether or not it is there.
QString codexPetsFolder();

/// The folders there, and in the older `avatars` beside it, whose pets are not on the shelf. A faulty one is listed
/// too, so that importing it tells why.
QStringList newCodexPets(const Folders& folders);

/// The example pet that comes with Petyard, unless it is on the shelf.
std::optional<Pet> newExamplePet(const Folders& folders);

} // namespace petyard
