#pragma once

#include "core/DesktopHelper.h"
#include "home/Commands.h"

namespace petyard {

/// Installs or removes the GNOME extension or the KWin script, for this user.
struct EditDesktopHelper {
    struct Answer {
        HelperKind kind = HelperKind::Gnome;
        bool isChanged = false;
        QString note;
    };

    bool installs = true;

    Result<Answer> run(const Context& context) const;
};

/// None on a desktop that has no helper.
std::optional<HelperKind> desktopHelperKind();
Command helperCommand();

} // namespace petyard
