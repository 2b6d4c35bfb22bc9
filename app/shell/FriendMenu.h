#pragma once

#include "desktop/Menu.h"
#include "ui/App.h"

namespace petyard {

/// For that long, or until the user says.
using HideEveryone = std::function<void(std::optional<Millis>)>;

/// What a right click on a desktop friend offers. With it, nothing needs a tray.
QList<Menu::Entry> friendMenu(App& app, const Actor& actor, const HideEveryone& hideEveryone);
/// What is shown for a moment once everyone has been hidden.
QList<Menu::Entry> wayBackMenu(App& app);

} // namespace petyard
