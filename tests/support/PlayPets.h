#pragma once

#include <QJsonObject>

namespace petyard::testing {

/// A PlayPets save in its usual place under `home`, with pets in the save, in the Codex folder and in a folder of the
/// user's. Gives the save's folder.
QString writePlayPetsSave(const QString& home);

/// A save in the newer shape, in `folder`: with Miso, `onDesktop`, `windowRect`, commands for providers, and the parts
/// that Petyard has no place for. Gives the folder.
QString writeNewerPlayPetsSave(const QString& folder);

/// A friend's record. Its id is also its name.
QJsonObject playPetsFriend(const QString& id, const QString& petFolder, QJsonObject more = {});

} // namespace petyard::testing
