#include "shell/OverlayChoice.h"

#include "overlay/portable/PortableOverlay.h"

#ifdef Q_OS_LINUX
#include "overlay/wayland/WaylandOverlay.h"
#include "overlay/x11/X11Overlay.h"
#include "senses/informants/InformedSenses.h"
#endif

#include <QGuiApplication>

namespace petyard {
namespace {

/// Null if that back end does not work here.
std::unique_ptr<Overlay> overlayNamed(const QString& name, const Clock& clock)
{
    const QString platform = QGuiApplication::platformName();
#ifdef Q_OS_LINUX
    // Each has a connection of its own, so either works whichever of the two Qt is on.
    const bool hasDisplay = platform == "xcb" || platform.startsWith("wayland");
    if (name == "wayland" && hasDisplay)
        return connectWayland();
    if (name == "x11" && hasDisplay)
        return connectX11();
#endif
    // A Wayland window cannot place itself.
    if (name == "portable" && !platform.startsWith("wayland"))
        return std::make_unique<PortableOverlay>(clock);
    return nullptr;
}

} // namespace

std::unique_ptr<Overlay> chooseOverlay(const Clock& clock)
{
    const QString wish = qEnvironmentVariable("PETYARD_OVERLAY").trimmed().toLower();
    if (wish == "none")
        return nullptr;
    for (const QString& name : QStringList{wish, "wayland", "x11", "portable"}) {
        if (std::unique_ptr<Overlay> overlay = overlayNamed(name, clock))
            return overlay;
    }
    return nullptr;
}

std::unique_ptr<Senses> extendSenses([[maybe_unused]] Overlay& overlay)
{
#ifdef Q_OS_LINUX
    return std::make_unique<InformedSenses>(overlay.senses(), InformedSenses::informantFor(overlay.senses()));
#else
    return nullptr;
#endif
}

} // namespace petyard
