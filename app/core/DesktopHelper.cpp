#include "core/DesktopHelper.h"

#include <QStandardPaths>

namespace petyard {

std::optional<HelperKind> helperKindHere(const std::function<bool(const QString& busName)>& isOnBus)
{
    // Such as ubuntu:GNOME. Budgie and others name GNOME too, and have no Shell.
    const QStringList names = qEnvironmentVariable("XDG_CURRENT_DESKTOP").toLower().split(':');
    if (names.contains("kde"))
        return HelperKind::Kde;
    if ((names.contains("gnome") && !names.contains("budgie")) || isOnBus("org.gnome.Shell"))
        return HelperKind::Gnome;
    return isOnBus("org.kde.KWin") ? std::optional(HelperKind::Kde) : std::nullopt;
}

QString helperFolder(HelperKind kind)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           (kind == HelperKind::Gnome ? QString("/gnome-shell/extensions/") + gnomeExtensionId
                                      : "/kwin/scripts/petyard");
}

} // namespace petyard
